import { expect, test } from "vitest";
import { mage, thalis, valniss } from "../../testing/casters";
import { logOf, refusalsOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";

const PUSH = { push: true };
const standing = ({ pools, hp, activity }) => [pools.mana, pools.strain, hp.now, hp.burned, activity];

test("MS5, C5: the activation pays 1, the focus 2L and the release the rest with the strain", () => {
  const wren = mage();
  const phases = { activate: { mana: 1 }, focus: { mana: 6 }, release: { mana: 7, strain: 2 } };
  expect(wren.send("activate", { spell: "Fireball" })).toContain("cast.activated");
  expect(standing(wren)).toEqual([84, 12, 30, 0, "activated"]);
  expect(wren.view.casting).toEqual({ as: "wizard", spell: "Fireball", level: 3, phases, paid: { mana: 1 } });
  expect(wren.send("focus")).toContain("cast.focused");
  expect([standing(wren), wren.view.casting.phases]).toEqual([[78, 12, 30, 0, "focused"], phases]);
  expect(wren.send("release")).toContain("cast.released");
  expect(standing(wren)).toEqual([71, 10, 30, 0, "idle"]);
  expect(wren.view.lastCast).toEqual({ spell: "Fireball", outcome: "released", paid: { mana: 14, strain: 2 } });
  expect(logOf(wren.table, 2)).toMatchInlineSnapshot(`
    "Wren activates Fireball, spending 1 mana.
      mana | 85 − 1 = 84 | to activate
    Wren focuses Fireball, spending 6 mana.
      mana | 84 − 6 = 78 | to focus
    Wren releases Fireball, spending 7 mana and 2 strain.
      mana | 78 − 7 = 71 | the rest of 14
      strain | 12 − 2 = 10"
  `);
});

test.each([
  [["cancel"], "cancelled", 84, 12],
  [["focus", "cancel"], "cancelled", 78, 12],
  [["interrupt"], "interrupted", 78, 10],
  [["focus", "interrupt"], "interrupted", 78, 10],
])("MS5: after the activation, %j leaves it %s with %i mana and %i strain", (commands, outcome, mana, strain) => {
  const wren = mage();
  wren.send("activate", { spell: "Fireball" });
  expect(commands.flatMap((type) => wren.send(type))).toContain(`cast.${outcome}`);
  expect([standing(wren), wren.view.lastCast.outcome]).toEqual([[mana, strain, 30, 0, "idle"], outcome]);
});

test("MS5, C4: damage interrupts, and short pools stop at 0 without burning", () => {
  const wizard = valniss({ mana: 5, strain: 2 });
  wizard.send("activate", { spell: "Antimagic Shell", push: true });
  expect(wizard.view.casting).toMatchObject({
    push: true,
    chancy: true,
    phases: { focus: { mana: 4 }, release: { strain: 2, hp: 23 } },
  });
  wizard.send("damage", { amount: 4 });
  expect(standing(wizard)).toEqual([0, 0, 26, 0, "idle"]);
  expect(logOf(wizard.table, 3)).toMatchInlineSnapshot(`
    "Valniss pushes and activates Antimagic Shell, spending 1 mana.
      mana | 5 − 1 = 4 | to activate
    Valniss takes 4 damage and loses Antimagic Shell to an interruption, spending 4 mana and 2 strain.
      hp | 30 − 4 = 26
      mana | 4 − 4 = 0 | an interruption loses 13 in all
      strain | 2 − 2 = 0"
  `);
});

test("MS6, C6: who may push, and with what", () => {
  const cases = [
    [valniss({ mana: 27 }), "Antimagic Shell"],
    [valniss({ strain: 5 }), "Antimagic Shell"],
    [valniss({ mana: 1, strain: 0 }), "Antimagic Shell"],
    [valniss({ mana: 0, strain: 6 }), "Antimagic Shell"],
    [valniss({ mana: 0, strain: 5 }), "Antimagic Shell"],
    [valniss({ mana: 0, strain: 0 }), "Magic Missile"],
    [thalis({ mana: 13 }), "Haste"],
    [thalis({ mana: 20, strain: 3 }), "Haste"],
  ];
  expect(
    cases.map(([who, spell]) => refusalsOf(who.table, [who.draft("cast", { spell })])).join("\n"),
  ).toMatchInlineSnapshot(`
    "needs-push (forceable): Antimagic Shell needs a push. Burns 1 hit point.
    needs-push (forceable): Antimagic Shell needs a push. 1 short of strain.
    needs-push (forceable): Antimagic Shell needs a push. 6 short of strain, and burns 6–55 hit points, which can kill.
    needs-push (forceable): Antimagic Shell needs a push. Burns 7–28 hit points.
    cannot-afford (forceable): Valniss has no mana, and too little strain to cast from hit points.
    cannot-afford (forceable): Valniss has no mana, and too little strain to cast from hit points.
    cannot-afford (forceable): Thalis is short of mana, and a bard cannot push.
    cannot-afford (forceable): Thalis is short of strain, and a bard cannot push."
  `);
  for (const [who, spell] of cases.slice(4)) expect(who.refused("cast", { spell, push: true })).toBe("cannot-afford");
});

test("MS6: exactly enough needs no push and no dice", () => {
  const bard = thalis({ mana: 14, strain: 4 });
  expect(bard.way("Haste")).toEqual({ price: { mana: 14, strain: 4 } });
  bard.cast("Haste");
  expect(standing(bard)).toEqual([0, 0, 30, 0, "idle"]);
});

test.each([
  ["MS7: a pass adds 2", 39, 2, { "con-check": 8 }, "released", [9, 0, 30, 0, "idle"]],
  [
    "MS7, MS8: a failure doubles, and burns with no Intelligence check",
    39,
    2,
    { "con-check": 9, "system-shock": 63 },
    "released",
    [0, 0, 13, 17, "idle"],
  ],
  [
    "MS7, MS8: short of both, he makes both checks",
    27,
    5,
    { "con-check": 11, "int-check": 18, "system-shock": 77 },
    "released",
    [0, 0, 27, 3, "idle"],
  ],
  ["MS8: a lost spell costs L + 1 and its strain", 25, 17, { "int-check": 19 }, "failed", [18, 11, 30, 0, "idle"]],
  [
    "MS8: a lost spell forgets the doubling",
    25,
    2,
    { "con-check": 20, "int-check": 19 },
    "failed",
    [18, 0, 30, 0, "idle"],
  ],
  [
    "MS8: a lost spell that he can just pay for burns nothing",
    7,
    17,
    { "int-check": 19 },
    "failed",
    [0, 11, 30, 0, "idle"],
  ],
  [
    "MS8, MS9: a lost spell can still burn",
    4,
    17,
    { "int-check": 19, "system-shock": 1 },
    "failed",
    [0, 11, 27, 3, "idle"],
  ],
  [
    "MS9: each point past his mana burns one",
    25,
    17,
    { "int-check": 13, "system-shock": 77 },
    "released",
    [0, 11, 27, 3, "idle"],
  ],
  [
    "MS6, MS9: he may cast from hit points alone",
    0,
    6,
    { "int-check": 1, "system-shock": 52 },
    "released",
    [0, 0, 2, 28, "idle"],
  ],
  [
    "MS9, C5: a spell that kills him still works, with no shock",
    26,
    2,
    { "con-check": 19, "int-check": 1 },
    "released",
    [0, 0, 0, 30, "dead"],
  ],
])("%s", (_title, mana, strain, faces, outcome, after) => {
  const wizard = valniss({ mana, strain });
  expect(wizard.cast("Stone to Flesh", PUSH, faces)).toContain(`cast.${outcome}`);
  expect(standing(wizard)).toEqual(after);
});

test("MS8: with intCheckAfterStrain, a surcharge past his mana calls for the check, and one within it does not", () => {
  const [past, within] = [29, 30].map((mana) =>
    valniss({ mana, strain: 2 }, new TestTable({ intCheckAfterStrain: true })),
  );
  expect(past.cast("Stone to Flesh", PUSH, { "con-check": 1, "int-check": 19 })).toContain("cast.failed");
  expect(within.cast("Stone to Flesh", PUSH, { "con-check": 1 })).toContain("cast.released");
});

test("MS9: failing system shock by one knocks him out for 1d6 turns", () => {
  const wizard = valniss({ mana: 25, strain: 5 });
  wizard.cast("Antimagic Shell", PUSH, { "con-check": 3, "int-check": 13, "system-shock": 76, unconscious: 3 });
  expect(wizard.view.wakesAt).toBe(8.5 * 3600);
  wizard.pass(29);
  expect(wizard.activity).toBe("unconscious");
  wizard.pass(1);
  expect(wizard.activity).toBe("idle");
  wizard.adjust({ pools: { mana: 25 } });
  wizard.cast("Antimagic Shell", PUSH, { "con-check": 20, "int-check": 19 });
  expect(logOf(wizard.table, 3)).toMatchInlineSnapshot(`
    "Valniss releases Antimagic Shell, spending 25 mana, 5 strain and 5 hit points, then falls unconscious for 30 minutes.
      Constitution check, d20: 3 + 1 = 4, needing 12 or less. It passes.
      Intelligence check, d20: 13, needing 18 or less. It passes.
      System shock, d100: 76, against 80 − 5 = 75 or less. It fails.
      Turns unconscious, d6: 3.
      mana | 25 − 1 = 24 | to activate
      mana | 24 − 12 = 12 | to focus
      mana | 12 − 12 = 0 | overstrained, it costs 28 + 2 = 30
      strain | 5 − 5 = 0
      hp | 30 − 5 = 25 | burned: 30 − 25 mana held
      Antimagic Shell lasts: 1 turn/level
    29 minutes pass.
    1 minute passes. Valniss comes round.
    By the DM's ruling, Valniss now has 25 mana.
      mana | 0 → 25
    Valniss fails to cast Antimagic Shell, spending 7 mana.
      Constitution check, d20: A natural 20. It fails.
      Intelligence check, d20: 19, needing 18 or less. It fails.
      mana | 25 − 1 = 24 | to activate
      mana | 24 − 12 = 12 | to focus
      mana | 12 + 6 = 18 | lost, it costs only 6 + 1 = 7"
  `);
});

test("MS9: in a fight, system shock waits for the end of the round", () => {
  const wizard = valniss({ mana: 25 });
  wizard.table.send({ type: "start-combat", characters: ["valniss"] });
  wizard.cast("Antimagic Shell", PUSH, { "int-check": 13 });
  expect(wizard.table.line().sums).toContainEqual({ text: "System shock waits for the end of the round" });
  wizard.table.send({ type: "end-combat", rolls: wizard.rolls({ "system-shock": 78, unconscious: 1 }) });
  expect(wizard.activity).toBe("unconscious");
});

test("C14: a forced casting costs what can be paid and rolls nothing", () => {
  const bard = thalis({ mana: 5, strain: 1 });
  bard.send("activate", { spell: "Haste", force: true });
  expect([bard.view.casting.chancy, bard.view.casting.phases.release]).toEqual([undefined, { strain: 1 }]);
  bard.send("focus");
  expect(bard.send("release")).toContain("cast.released");
  expect(standing(bard)).toEqual([0, 0, 30, 0, "idle"]);
});

test("MS8, MS9: the odds of reaching 3 past his mana are exact", () => {
  const { outcomes, checks } = valniss({ mana: 25 }).forecast("Antimagic Shell");
  const price = { mana: 25, strain: 6, hp: 3 };
  expect(outcomes).toEqual([
    { chance: expect.closeTo(0.9 * 0.77, 9), works: true, price, text: "It works" },
    {
      chance: expect.closeTo(0.9 * 0.23, 9),
      works: true,
      price,
      fate: "unconscious",
      text: "It works, and Valniss is out for 1d6 turns",
    },
    { chance: expect.closeTo(0.1, 9), works: false, price: { mana: 7, strain: 6 }, text: "It fails" },
  ]);
  expect(checks).toEqual([
    { label: "Intelligence check", needs: "18 or less on d20" },
    { label: "System shock", needs: "77 or less on d100" },
  ]);
});

test("MS7, MS9: the odds add up the ways to one outcome, and tell of death", () => {
  const { outcomes } = valniss({ mana: 26, strain: 2 }).forecast("Stone to Flesh");
  expect(outcomes[0]).toMatchObject({
    chance: expect.closeTo(0.6 * 0.9, 9),
    fate: "dead",
    text: "It works, and Valniss dies",
  });
  expect(outcomes.filter(({ works }) => !works).map(({ chance }) => chance)).toEqual([expect.closeTo(0.1, 9)]);
});

test.each([
  [{ mana: 1 }, "Burns 3–13 hit points", [3, 13]],
  [{ mana: 1, strain: 0 }, "1 short of strain, and burns 3–27 hit points", [3, 15, 27]],
  [{ mana: 15, strain: 0 }, "1 short of strain, and burns 1–13 hit points", [1, 13]],
  [{ mana: 16, strain: 0 }, "1 short of strain, and burns up to 12 hit points", [0, 12]],
  [{ mana: 28, strain: 0 }, "1 short of strain", [0]],
])("MS7, MS8, MS9: with %j the row gives the burns that the odds do", (pools, risk, burns) => {
  const wren = mage({ level: 11 });
  wren.adjust({ pools });
  const forecast = new Set(wren.forecast("Fireball").outcomes.map(({ price }) => price.hp ?? 0));
  expect([wren.way("Fireball").risk, [...forecast].sort((one, other) => one - other)]).toEqual([risk, burns]);
});

test("MS7, MS9: a casting in hand says what its release can burn, and the row that it can kill", () => {
  const wizard = valniss({ mana: 26, strain: 2 });
  expect(wizard.way("Stone to Flesh").risk).toBe("4 short of strain, and burns 4–30 hit points, which can kill");
  wizard.send("activate", { spell: "Stone to Flesh", push: true });
  expect(wizard.view.casting.burns).toEqual({ least: 4, most: 30 });
});

test("MS9: system shock has no say in whether the spell works", () => {
  expect(valniss({ mana: 1 }).forecast("Fireball").swayedBy).toEqual({
    works: ["Intelligence check"],
    fate: ["Intelligence check", "System shock"],
    harm: [],
  });
});
