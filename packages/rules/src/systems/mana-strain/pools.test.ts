import { expect, test } from "vitest";
import { mage, thalis, valniss } from "../../testing/casters";
import { refusalsOf, stepsOf } from "../../testing/reading";

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const SPELLS = LEVELS.slice(0, 9).map((level) => ({ name: `Spell ${level}`, level }));
const charm = (who, traits, id = "ring") => who.send("give", { item: { id, type: "charm", name: "Ring", traits } });

test("MS1, MS2: the author's two casters have the author's pools", () => {
  expect([valniss().pools, thalis().pools]).toEqual([
    { mana: 215, strain: 17 },
    { mana: 59, strain: 10 },
  ]);
});

test.each([
  ["wizard", "10 18 25 33 47 61 85 105 125 145 170 195 225 255 285 315 350 385 420 455 455"],
  ["bard", "0 6 13 20 25 33 42 51 62 78 90 102 115 128 141 154 167 180 193 206 206"],
])("MS1, C2: a %s's mana follows the table, and its last row past the end", (as, row) => {
  expect([...LEVELS, 21].map((level) => mage({ as, level }).pools.mana).join(" ")).toBe(row);
});

test("MS1: Intelligence adds mana for each level up to the 10th", () => {
  expect([3, 15, 16, 17, 18, 19, 25].map((int) => mage({ level: 9, int }).pools.mana - 125)).toEqual([
    0, 0, 9, 9, 18, 27, 27,
  ]);
  expect(mage({ level: 11, int: 19 }).pools.mana).toBe(200);
});

test("MS2: strain is half Constitution rounded up, and grows with level", () => {
  expect([1, 2, 5].map((level) => mage({ level, con: 13 }).pools.strain)).toEqual([7, 8, 11]);
  expect([1, 2, 3, 4, 5, 6].map((level) => mage({ as: "bard", level }).pools.strain)).toEqual([6, 6, 6, 7, 7, 8]);
});

test("MS3: each level has its cost, and a lower one in a specialist's school", () => {
  const spells = [
    "Cantrip",
    "Magic Missile",
    "Web",
    "Fireball",
    "Fire Shield",
    "Cone of Cold",
    "Chain Lightning",
    "Delayed Blast Fireball",
    "Incendiary Cloud",
    "Meteor Swarm",
  ];
  const costs = (wizard) => spells.map((spell) => wizard.way(spell).price.mana);
  expect(costs(mage({ level: 20, int: 18, spells }))).toEqual([1, 5, 9, 14, 18, 25, 28, 34, 38, 45]);
  expect(costs(mage({ level: 20, int: 18, spells, school: "invoker" }))).toEqual([1, 3, 7, 10, 13, 19, 21, 25, 28, 34]);
});

test("MS3, C8: a spell is in the school if any of its schools is", () => {
  const wren = mage({ con: 16, school: "Invocation/Evocation", spells: ["Fireball", "Fly", "Fire Shield"] });
  const left = ["Fireball", "Fly", "Fire Shield"].map((spell) => wren.cast(spell) && wren.pools.mana);
  expect([left, wren.pools.strain]).toEqual([[75, 61, 48], 6]);
});

test("MS3: Cantrip costs 1 mana and no strain", () => {
  const wren = mage({ level: 1, spells: ["Cantrip"] });
  wren.cast("Cantrip");
  expect(wren.pools).toEqual({ mana: 9, strain: 6 });
});

test.each([
  [
    "wizard",
    "1 1 12 02 013 012 0024 0023 00235 00124 00113 000126 000115 0000147 0000136 00001258 00000146 000001259 000001248 000000137",
  ],
  ["bard", " 2 2 13 13 12 024 014 013 0035 0024 0014 00135 00025 00024 000146 000035 000024 000024 000013"],
])("MS4: a %s's strain costs follow the table, and end where it does", (as, rows) => {
  const rowAt = (level) => {
    const caster = mage({ as, level, int: 18, spells: SPELLS });
    return SPELLS.map(({ name }) => caster.way(name))
      .filter(({ barred }) => !barred?.includes("too low"))
      .map(({ price }) => price.strain ?? 0)
      .join("");
  };
  expect(LEVELS.map(rowAt).join(" ")).toBe(rows);
});

test("MS4, C14: a spell forced past the end of the row takes the row's last strain", () => {
  const wren = mage({ level: 3 });
  expect(wren.refused("cast", { spell: "Fireball" })).toBe("too-high");
  wren.cast("Fireball", { force: true });
  expect(wren.pools).toEqual({ mana: 11, strain: 6 });
});

test("MS16, C10: a charm moves the maxima while it is held, never below 0", () => {
  const wren = mage();
  wren.cast("Fireball");
  charm(wren, { mana: 10, strain: -20 });
  expect(wren.caster.pools).toEqual({ mana: { now: 81, max: 95 }, strain: { now: 0, max: 0 } });
  expect(wren.view.items[0].summary).toBe("+10 max mana, −20 max strain");
  wren.send("take", { item: "ring" });
  expect(wren.caster.pools.mana).toEqual({ now: 71, max: 85 });
});

test("MS16: a charm changes one school's cost, never below 1 + 2L", () => {
  const wren = mage({ spells: ["Fireball", "Magic Missile", "Fly"] });
  charm(wren, { school: "Invocation/Evocation", schoolCost: -4 });
  expect(["Fireball", "Magic Missile", "Fly"].map((spell) => wren.way(spell).price.mana)).toEqual([10, 3, 14]);
  expect(wren.view.items[0].summary).toBe("−4 mana cost in Invocation/Evocation");
  const bad = [{ schoolCost: 1 }, { luck: 1 }, { mana: 1001 }, { mana: -1001 }].map((traits) =>
    wren.draft("give", { item: { id: "x", type: "charm", traits } }),
  );
  expect(refusalsOf(wren.table, bad)).toMatchInlineSnapshot(`
    "invalid: Say which school's cost the charm changes.
    invalid: The message has no field called "luck".
    invalid: "mana" must be at most 1,000.
    invalid: "mana" must be at least -1,000."
  `);
});

test("MS16: a charm changes either recovery", () => {
  const wizard = valniss({ mana: 15, strain: 0 });
  charm(wizard, { manaRecovery: -2, strainRecovery: 3 });
  wizard.nap(480);
  expect(wizard.pools).toEqual({ mana: 205, strain: 11 });
  expect(wizard.view.items[0].summary).toBe("−2 mana from each restoring hour of sleep, +3 strain from a full night");
});

test("MS1–MS4, MS16: every max and price shows its working", () => {
  const wren = mage({ int: 18, school: "Evocation", spells: ["Magic Missile", "Cantrip", "Fly"] });
  charm(wren, { strain: -20, school: "Invocation/Evocation", schoolCost: -1 });
  wren.adjust({ maxima: { mana: 100 } });
  const { pools, prices } = wren.sheet.reasons.wizard;
  const bard = thalis().sheet.reasons.bard.pools;
  expect(stepsOf([pools, prices, bard].flatMap(Object.values).flat()).join("\n")).toMatchInlineSnapshot(`
    "MS1: A level 7 wizard has 85
    MS1: Intelligence 18 adds 2 for 7 levels: 85 + 14 = 99
    C14: The DM's ruling: 99 + 1 = 100
    MS2: Half of Constitution 12, rounded up, is 6
    MS2: One for each level past the 1st: 6 + 6 = 12
    MS16: Ring: 12 − 20 = −8
    MS16: A max is never below: 0
    MS3: A 1st-level spell in the school costs 3
    MS16: Ring: 3 − 1 = 2
    MS16 (ruling): An item never takes it below 1 + twice its level: 3
    MS4: Its strain for a level 7 wizard is 0
    MS3 (ruling): Cantrip counts as level 0. Such a spell in the school costs 1
    MS16: Ring: 1 − 1 = 0
    MS16 (ruling): An item never takes it below 1 + twice its level: 1
    MS3 (ruling): Its strain is 0
    MS3: A 3rd-level spell costs 14
    MS4: Its strain for a level 7 wizard is 2
    MS1: A level 8 bard has 51
    MS1: Intelligence 16 adds 1 for 8 levels: 51 + 8 = 59
    MS2: Half of Constitution 14, rounded up, is 7
    MS2: Half of the levels past the 2nd: 7 + 3 = 10"
  `);
});
