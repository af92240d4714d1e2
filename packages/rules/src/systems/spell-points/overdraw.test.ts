import { expect, test } from "vitest";
import { act, orlaAt, readings, refusalOf, whys } from "../../testing/spell-point-wizard";

const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];

/** Casts Magic Missile from an empty pool, in armour heavy enough to reach this balance. */
function overdrawn(balance, faces, options = {}, fields = {}) {
  const orla = orlaAt({ negativeMana: true, ...options }, { mana: 0, ...fields });
  orla.adjust({ armour: -balance - 1 });
  orla.table.rollDie = (sides) => sides - (orla.rolled++ % 2);
  orla.rolled = 0;
  orla.cast("Magic Missile", { push: true, rollRest: true }, faces);
  return orla;
}

function effectOn({ table }) {
  const told = table.told();
  if (told.includes("fails to cast")) return "X";
  if (told.includes("at half strength")) return "S";
  return told.includes("turned on its caster") ? "R" : "G";
}

function backlashOn({ table, view, caster }) {
  if (view.activity === "dead") return "B";
  if (view.abilities.int === 17) return "I";
  if (view.abilities.wis === 11) return "P";
  if (caster.widgets.feeble) return "F";
  // The server's dice alternate 6 and 5, so every open roll is 9.
  const units = { [9 * MINUTE]: "U", [9 * HOUR]: "W", [9 * DAY]: "C" };
  return view.activity === "idle" ? "N" : units[view.wakesAt - table.state.game.clock];
}

test.each([
  [-1, "RXSSGG", "WUUUNN"],
  [-2, "RRXSGG", "CWWUUN"],
  [-3, "RRXSGG", "CWWUUN"],
  [-4, "RRRXSG", "PIFWWU"],
  [-6, "RRRXSG", "PIFWWU"],
  [-7, "RRRRXG", "PPICFU"],
  [-9, "RRRRXG", "PPICFU"],
  [-10, "RRRRRG", "BPPPIC"],
  [-30, "RRRRRG", "BPPPIC"],
])("SP9: at %i the effects are %s and the backlashes %s", (balance, effects, backlashes) => {
  const casts = [1, 2, 3, 4, 5, 6].map((face) => overdrawn(balance, { effect: face, backlash: face }));
  expect(casts.map(effectOn).join("")).toBe(effects);
  expect(casts.map(backlashOn).join("")).toBe(backlashes);
  expect(casts.map(({ pools }) => pools.mana)).toEqual(Array(6).fill(balance));
  const doubled = casts.map((orla) => orla.way("Magic Missile").note?.startsWith("was") === true);
  expect(doubled).toEqual([...effects].map((letter) => letter !== "X"));
});

test("SP9: it needs a push, and the debt is taken only at the release", () => {
  const orla = orlaAt({ negativeMana: true }, { mana: -1 });
  expect(refusalOf(orla, "cast", { spell: "Web" })).toBe(
    "needs-push: Web needs a push. Takes mana to −3, and risks a backlash.",
  );
  orla.adjust({ pools: { mana: 1 } });
  orla.send("activate", { spell: "Fireball", push: true });
  orla.send("focus");
  expect(orla.view.casting).toMatchObject({ chancy: true, phases: { focus: { mana: 1 }, release: { mana: 2 } } });
  orla.send("interrupt");
  expect(orla.pools.mana).toBe(0);
  expect(orla.way("Web").barred).toBeUndefined();
});

test("SP9: spending the last point is no overdraw", () => {
  const orla = orlaAt({ negativeMana: true }, { mana: 2 });
  orla.cast("Web");
  expect([orla.pools.mana, orla.table.line().rolls]).toEqual([0, undefined]);
});

test("SP9: only once in 24 hours", () => {
  const orla = overdrawn(-1, { effect: 5, backlash: 5 });
  expect(readings(orla)).toEqual(["Effect: 5, at −1 mana: the spell works.", "Backlash: 5, at −1 mana: no backlash."]);
  expect(orla.caster.widgets.overdrawn.text).toBe("Cannot go below 0 again until day 2, 08:00");
  orla.pass(1439);
  expect(refusalOf(orla, "cast", { spell: "Web", push: true })).toBe(
    "cannot-afford: That costs 2 mana, and Orla has 0 to spend. Mana cannot go below 0 again until day 2, 08:00.",
  );
  orla.pass(1);
  expect(orla.refused("cast", { spell: "Web" })).toBe("needs-push");
  expect(Object.keys(orla.caster.widgets)).toEqual(["mana", "prices"]);
});

test("SP9: an open roll goes on while the dice match, less 2 each time, in the edition's rounds", () => {
  const orla = overdrawn(
    -1,
    { effect: 5, backlash: 2, duration: [1, 1, 6, 6, 2, 3] },
    { edition: "bx" },
    { spells: ["Magic Missile"] },
  );
  expect(readings(orla)[2]).toBe("Rounds unconscious: 1 + 1 + 6 + 6 + 2 + 3 − 6 = 13.");
  expect(orla.view.wakesAt).toBe(8 * HOUR + 130);
});

test("SP9: an open roll ends even if the dice always match", () => {
  const orla = orlaAt({ negativeMana: true }, { mana: 0 });
  orla.table.rollDie = () => 2;
  orla.cast("Magic Missile", { push: true, rollRest: true });
  expect(orla.view.wakesAt).toBe(8 * HOUR + 100 * MINUTE);
});

test("SP9: a feeble mind can do nothing, and must then memorise every spell again", () => {
  const orla = overdrawn(-4, { effect: 6, backlash: 3, duration: [1, 3], wits: 4 });
  expect(orla.table.told()).toContain(
    "is feeble-minded for 2 hours (Intelligence and Wisdom total 3) and must memorise every spell again.",
  );
  orla.adjust({ pools: { mana: 20 } });
  orla.send("give", { item: { id: "web", type: "scroll", spell: "Web" } });
  orla.send("give", { item: { id: "ash", type: "powerstaff" } });
  orla.pass(119);
  expect(refusalOf(orla, "cast", { spell: "Web" })).toBe("busy: Orla is feeble-minded until day 1, 10:00.");
  const tries = [
    ["cast", { scroll: "web" }],
    ["study", { kind: "memorise", spells: ["Web"] }],
    ["study", { kind: "learn", spell: "Sleep" }],
    ["study", { kind: "attune", values: { item: "ash" } }],
    ["study", { kind: "make-gem", values: { size: "small" } }],
    ["act", { action: "fill-gem", values: { item: "gem" } }],
  ];
  expect(tries.map(([type, fields]) => orla.refused(type, fields))).toEqual(Array(6).fill("busy"));
  orla.pass(1);
  expect(orla.table.told()).toBe("1 minute passes. Orla can think clearly again.");
  expect(refusalOf(orla, "cast", { spell: "Web" })).toBe("not-prepared: Orla must memorise Web again.");
  orla.send("study", { kind: "memorise", spells: ["Web"] });
  orla.pass(20);
  expect(orla.cast("Web")).toContain("cast.released");
  expect(orla.refused("cast", { spell: "Fireball" })).toBe("not-prepared");
});

test("SP9: a score never falls below 1", () => {
  expect(overdrawn(-4, { effect: 6, backlash: 1 }, {}, { abilities: { wis: 1 } }).view.abilities.wis).toBe(1);
});

test("SP9: the odds tell each harm apart", () => {
  const { outcomes } = orlaAt({ negativeMana: true }, { mana: 0 }).forecast("Ice Storm");
  const chances = Object.fromEntries(outcomes.map(({ text, chance }) => [text, Math.round(chance * 36)]));
  expect(chances).toMatchObject({
    "It works, and Orla loses 1 Wisdom": 1,
    "It fails, and Orla loses 1 Intelligence": 1,
    "It works at half strength, and Orla is feeble-minded": 1,
    "It fails, and Orla is feeble-minded": 1,
    "It is turned on its caster, and Orla is out for an open roll of hours": 6,
  });
});

test("SP9: the Wisdom check comes first, and may spare the wizard the debt", () => {
  const pushed = (faces) => {
    const orla = orlaAt({ negativeMana: true, wisdomCheck: true }, { mana: 2 });
    orla.cast("Fireball", { push: true }, faces);
    return orla;
  };
  expect(whys(pushed({ "wis-check": 1 }))).toContain("a natural 1 costs only 1");
  expect(pushed({ "wis-check": 20, surge: 1 }).pools.mana).toBe(0);
  expect(pushed({ "wis-check": 2, effect: 6, backlash: 6 }).pools.mana).toBe(-1);
});

test("SP9: the DM can set the wait, the feeble hours and what must be memorised", () => {
  const orla = orlaAt({ negativeMana: true });
  orla.send("give", { item: { id: "ash", type: "powerstaff" } });
  orla.send("study", { kind: "attune", values: { item: "ash" } });
  orla.pass(1);
  orla.adjust({ tallies: { "overdrawn-hours": 2, "feeble-hours": 1, "wiped:Web": 1, "wiped:Fireball": 1 } });
  expect(orla.caster.widgets.feeble).toEqual({
    kind: "notice",
    text: "Feeble-minded until day 1, 09:01",
    warning: true,
  });
  expect(orla.refused("act", { action: "attack-with-staff", values: { hit: false } })).toBe("busy");
  orla.adjust({ tallies: { "feeble-hours": 0, "wiped:Web": 0 } });
  act(orla, "attack-with-staff", { hit: false });
  expect(["Web", "Fireball"].map((spell) => orla.refused("cast", { spell }))).toEqual([
    "cannot-afford",
    "not-prepared",
  ]);
});

test("SP9: a spell at half strength lasts half as long", () => {
  const lasts = (effect) => {
    const orla = orlaAt({ negativeMana: true }, { mana: 1 });
    orla.cast("Web", { push: true }, { effect, backlash: 6 });
    return orla.table.state.game.characters.orla.effects.Web.endsAt - 8 * HOUR;
  };
  expect([lasts(3), lasts(5)]).toEqual([100 * MINUTE, 200 * MINUTE]);
});
