import { expect, test } from "vitest";
import { editCell, orlaAt, readings, refusalOf, setOptions, submit, whys } from "../../testing/spell-point-wizard";
import { SURGES } from "./surges";
import { COST, MANA } from "./tables";

test.each([
  [1, 2, 3],
  [7, 14, 21],
  [40, 80, 120],
])("SP1: level %i has %i mana, or %i with Wisdom checks", (level, plain, checked) => {
  const orla = orlaAt({}, { level });
  expect(orla.caster.pools).toEqual({ mana: { now: plain, max: plain } });
  expect(orla.sheet.reasons.wizard.pools.mana).toEqual([{ text: `A level ${level} wizard has ${plain}`, rule: "SP1" }]);
  setOptions(orla, { wisdomCheck: true });
  expect(orla.pools.mana).toBe(checked);
  expect(orla.sheet.reasons.wizard.pools.mana[0].text).toContain("who makes Wisdom checks");
});

test("SP1: the highest spell level is half the level rounded up, at most 9", () => {
  expect(orlaAt({}, { level: 4 }).refused("cast", { spell: "Fireball" })).toBe("too-high");
  expect(orlaAt({}, { level: 5 }).cast("Fireball")).toContain("cast.released");
  expect([16, 17, 40].map((level) => MANA.cells[level - 1][2])).toEqual([8, 9, 9]);
});

test("SP1: anyLevel lifts the level's limit, and not that of Intelligence", () => {
  const orla = orlaAt({ anyLevel: true }, { level: 5, spells: ["Wish"] });
  orla.cast("Wish");
  expect(orla.pools.mana).toBe(1);
  orla.adjust({ abilities: { int: 17 } });
  expect(orla.refused("cast", { spell: "Wish" })).toBe("too-high");
});

test("SP2: each release doubles that spell's price and no other's", () => {
  const orla = orlaAt();
  expect(orla.way("Fireball")).toEqual({ price: { mana: 3 } });
  orla.cast("Fireball");
  orla.cast("Fireball");
  expect(orla.pools.mana).toBe(11);
  expect(orla.way("Fireball")).toMatchObject({ price: { mana: 12 }, note: "was 3, 6 · then 24, 48" });
  expect(orla.way("Web").price).toEqual({ mana: 2 });
  expect(refusalOf(orla, "cast", { spell: "Fireball", push: true })).toBe(
    "cannot-afford: That costs 12 mana, and Orla has 11 to spend.",
  );
});

test.each([
  ["low", 14, "Mana is low here: 7 × 2 = 14"],
  ["high", 4, "Mana is high here: half of 7, rounded up, is 4"],
])("SP2: doubling comes first, then armour, then a %s zone", (manaZone, mana, text) => {
  const orla = orlaAt({ manaZone });
  orla.cast("Fireball");
  submit(orla, "armour", { Points: 1 });
  expect(orla.way("Fireball").price).toEqual({ mana });
  expect(orla.caster.widgets.armour).toEqual({ kind: "notice", text: "Armour adds 1 to every spell" });
  expect(orla.sheet.reasons.wizard.prices.Fireball).toEqual([
    { text: "A 3rd-level spell costs 3", rule: "SP2" },
    { text: "Cast 1 time since it was memorised: 3 × 2 = 6", rule: "SP2" },
    { text: "Armour: 6 + 1 = 7", rule: "SP2", ruling: true },
    { text, rule: "SP2", ruling: true },
  ]);
});

test("SP2: a forced casting costs what can be paid, and doubling stops at 30", () => {
  const orla = orlaAt({ negativeMana: true });
  orla.adjust({ tallies: { "doublings:Web": 30 } });
  expect(orla.table.told()).toBe("By the DM's ruling, Orla has 30 doublings on Web.");
  expect(orla.cast("Web", { force: true })).toContain("cast.released");
  expect(orla.pools.mana).toBe(0);
  expect(orla.way("Web").price).toEqual({ mana: 2 ** 31 });
});

test("SP2: a scroll spends no mana and doubles nothing", () => {
  const orla = orlaAt();
  orla.send("give", { item: { id: "web", type: "scroll", spell: "Web" } });
  orla.send("cast", { scroll: "web" });
  expect([orla.pools.mana, orla.way("Web").price.mana, orla.view.items]).toEqual([20, 2, []]);
});

test.each([
  ["all", 16],
  ["one", 19],
  ["none", 20],
])("SP4: under %s, any broken casting but an early cancel leaves %i", (interruptCost, left) => {
  const after = (...commands) => {
    const orla = orlaAt({ interruptCost });
    orla.send("activate", { spell: "Ice Storm" });
    for (const command of commands) orla.send(command);
    expect(orla.way("Ice Storm").price).toEqual({ mana: 4 });
    return orla.pools.mana;
  };
  expect([after(), after("cancel"), after("focus")]).toEqual([20, 20, 16]);
  expect([after("interrupt"), after("focus", "interrupt"), after("focus", "cancel")]).toEqual([left, left, left]);
});

test("SP4: a free spell loses nothing to an interruption", () => {
  const orla = orlaAt({ interruptCost: "one" });
  editCell(orla, COST, 2, 0, 0);
  orla.send("activate", { spell: "Web" });
  orla.send("interrupt");
  expect(orla.pools.mana).toBe(20);
});

test("SP4: the release settles a price that changed after the focus", () => {
  const orla = orlaAt();
  orla.send("activate", { spell: "Ice Storm" });
  orla.send("focus");
  setOptions(orla, { manaZone: "high" });
  orla.send("release");
  expect([orla.pools.mana, whys(orla)[0]]).toEqual([18, "the spell costs 2"]);
});

test.each([
  [1, "idle", 29, "A natural 1. It passes, and costs only 1."],
  [12, "idle", 26, "12, needing 12 or less. It passes."],
  [13, "focused", 26, "13, needing 12 or less. It fails."],
])("SP8: a %i at Wisdom 12 leaves the wizard %s with %i", (face, activity, mana, reading) => {
  const orla = orlaAt({ wisdomCheck: true });
  orla.cast("Ice Storm", {}, { "wis-check": face });
  expect([orla.activity, orla.pools.mana, readings(orla)]).toEqual([activity, mana, [`Wisdom check: ${reading}`]]);
});

test("SP8: a retry costs 1 + the earlier castings, which a natural 1 does not refund", () => {
  const orla = orlaAt({ wisdomCheck: true });
  orla.adjust({ tallies: { "doublings:Web": 2 } });
  orla.cast("Web", {}, { "wis-check": 19 });
  expect(orla.view.casting.phases.release).toEqual({ mana: 3 });
  orla.send("release", {}, { "wis-check": 19 });
  expect(orla.pools.mana).toBe(30 - 8 - 3);
  orla.send("release", {}, { "wis-check": 1 });
  expect(orla.pools.mana).toBe(30 - 1 - 3 - 3);
  orla.cast("Fireball", {}, { "wis-check": 2 });
  expect(orla.pools.mana).toBe(20);
});

test.each(["cancel", "interrupt"])("SP8: after a falter, %s loses all that was paid", (command) => {
  const orla = orlaAt({ wisdomCheck: true, interruptCost: "none" });
  orla.cast("Fireball", {}, { "wis-check": 13 });
  orla.send("release", {}, { "wis-check": 13 });
  orla.send(command);
  expect(orla.pools.mana).toBe(26);
  orla.cast("Fireball", {}, { "wis-check": 2 });
  expect(orla.pools.mana).toBe(23);
});

test("SP8: a retry that cannot be paid for loses the spell, unless it is forced", () => {
  const faltered = () => {
    const orla = orlaAt({ wisdomCheck: true, negativeMana: true }, { mana: 4 });
    orla.cast("Fireball", {}, { "wis-check": 13 });
    orla.send("release", {}, { "wis-check": 13 });
    return orla;
  };
  const orla = faltered();
  orla.send("release", { push: true });
  expect(orla.table.told()).toBe("Orla fails to cast Fireball (too little mana to try again).");
  expect(faltered().send("release", { force: true }, { "wis-check": 2 })).toContain("cast.released");
});

test.each([
  [1, 0],
  [5, 0],
  [6, 1],
  [100, 19],
])("SP8: a natural 20 loses the spell, and a surge of %i reads row %i", (surge, row) => {
  const orla = orlaAt({ wisdomCheck: true }, { abilities: { wis: 25 } });
  orla.cast("Web", {}, { "wis-check": 20, surge });
  expect(orla.table.told()).toBe(
    `Orla fails to cast Web (a psychospasm), spending 2 mana, then looses a surge: ${SURGES.cells[row][0]}`,
  );
  expect(orla.way("Web").price).toEqual({ mana: 2 });
});

test("SP8: the surges cover d100, each with words of its own", () => {
  expect([SURGES.rows[0], SURGES.rows.at(-1)]).toEqual(["1 to 5", "96 to 100"]);
  expect(new Set(SURGES.cells.flat()).size).toBe(20);
});

test("SP8: the odds name the four outcomes", () => {
  const orla = orlaAt({ wisdomCheck: true });
  const { outcomes, checks } = orla.forecast("Web");
  expect(outcomes.map(({ chance, text, price }) => [chance, text, price.mana])).toEqual([
    [0.55, "It works", 2],
    [0.35, "It does not take yet", 2],
    [0.05, "It works", 1],
    [0.05, "It fails (a psychospasm), and Orla suffers a mishap", 2],
  ]);
  expect(checks).toEqual([{ label: "Wisdom check", needs: "12 or less on d20" }]);
  expect(orla.way("Web").chancy).toBe(true);
});

test.each([
  ["half", 3, "Half of level 7 is 3"],
  ["full", 7, "All of level 7 is 7"],
])("SP10: under %s, the pool holds %i from 00:00 until 01:00", (witchingHour, gift, text) => {
  const orla = orlaAt({ witchingHour }, { level: 7 });
  const after = (minutes) => {
    orla.pass(minutes);
    return [orla.pools.witching, "witching" in orla.caster.widgets];
  };
  expect([959, 1, 59, 1, 23 * 60].map(after)).toEqual([
    [0, false],
    [gift, true],
    [gift, true],
    [0, false],
    [gift, true],
  ]);
  expect(orla.sheet.reasons.wizard.pools.witching).toEqual([{ text, rule: "SP10" }]);
});

test("SP10: it is spent first, comes back last, and does not refill within the hour", () => {
  const orla = orlaAt({ interruptCost: "one" }, { level: 7 });
  orla.pass(990);
  setOptions(orla, { witchingHour: "half" });
  expect(orla.way("Ice Storm").price).toEqual({ witching: 3, mana: 1 });
  orla.send("activate", { spell: "Ice Storm" });
  orla.send("focus");
  orla.send("interrupt");
  orla.pass(29);
  expect(orla.pools).toEqual({ mana: 14, witching: 2 });
  orla.cast("Fireball");
  expect([orla.pools, "witching" in orla.caster.widgets]).toEqual([{ mana: 13, witching: 0 }, true]);
  orla.pass(1);
  expect("witching" in orla.caster.widgets).toBe(false);
});

test.each(["release", "interrupt"])(
  "SP10: what was paid in the hour counts at a later %s, and never comes back",
  (command) => {
    const orla = orlaAt({ witchingHour: "full", interruptCost: "none" });
    orla.pass(1019);
    orla.send("activate", { spell: "Web" });
    orla.send("focus");
    orla.pass(1);
    orla.send(command);
    expect(orla.pools).toEqual({ mana: 20, witching: 0 });
  },
);

test("C5: mana that comes back never takes a pool past its max", () => {
  const orla = orlaAt({ interruptCost: "none" });
  orla.send("activate", { spell: "Fireball" });
  orla.send("focus");
  orla.adjust({ pools: { mana: 19 } });
  orla.send("interrupt");
  expect(orla.pools.mana).toBe(20);
});
