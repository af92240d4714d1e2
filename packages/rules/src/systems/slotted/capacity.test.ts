import { expect, test } from "vitest";
import { EMPTY_TABLE, rulebookOf } from "../../index";
import { editRow, refusalOf, seatCaster } from "../../testing/slotted-casters";
import { TestTable } from "../../testing/test-table";
import { WISDOM } from "../slots/tables";
import { SLOT_TABLES } from "./tables";

test.each([
  ["2e", "wizard", 1, [1]],
  ["2e", "wizard", 7, [4, 3, 2, 1]],
  ["2e", "wizard", 30, [5, 5, 5, 5, 5, 4, 3, 3, 2]],
  ["2e", "priest", 7, [3, 3, 2, 1]],
  ["2e", "bard", 1, []],
  ["2e", "bard", 7, [3, 2, 1]],
  ["2e", "paladin", 8, []],
  ["2e", "paladin", 11, [2, 1]],
  ["2e", "ranger", 8, [1]],
  ["bx", "wizard", 7, [3, 2, 2, 1]],
  ["bx", "priest", 1, []],
  ["bx", "priest", 7, [2, 2, 2, 1, 1]],
  ["bx", "bard", 7, [3, 2, 1]],
])("BL1: in %s a %s of level %i has slots %j in both systems", (edition, as, level, slots) => {
  for (const system of ["slots", "blanks"]) {
    expect(seatCaster(system, { options: { edition }, class: as, level, spells: [] }).caster.slots).toEqual(slots);
  }
});

test.each([
  ["slots", "priest", { wis: 18 }, "2e", [6, 6, 4, 4, 2]],
  ["slots", "priest", { wis: 18 }, "bx", [4, 4, 3, 3, 2]],
  ["slots", "paladin", { wis: 18 }, "2e", [2]],
  ["slots", "wizard", { int: 18, wis: 18 }, "2e", [4, 4, 3, 2, 2]],
  ["blanks", "wizard", { int: 18 }, "2e", [6, 6, 4, 3, 2]],
  ["blanks", "bard", { int: 18, cha: 15 }, "2e", [5, 4, 2, 1]],
  ["blanks", "priest", { wis: 13 }, "bx", [5, 4, 3, 3, 2]],
  ["blanks", "paladin", { wis: 18 }, "2e", [4]],
  ["blanks", "ranger", { wis: 15 }, "2e", [4, 2]],
])("BL1: with %s, a 10th-level %s with %j in %s has %j", (system, as, abilities, edition, slots) => {
  const caster = seatCaster(system, { options: { edition }, class: as, level: 10, abilities, spells: [] });
  expect(caster.caster.slots).toEqual(slots);
});

test("BL1: a specialist has one more at each level, but no bonus fills a gap in the table", () => {
  const ysolde = seatCaster("blanks", { school: "Invoker", abilities: { int: 16 } });
  expect(ysolde.caster.slots).toEqual([7, 5, 2]);
  editRow(ysolde, SLOT_TABLES["2e"].wizard, 4, [1, 0, 1, 0, 0, 0, 0, 0, 1]);
  expect(ysolde.caster.slots).toEqual([4, 0, 2, 0, 0, 0, 0, 0, 2]);
});

test("BL1: the DM can edit the Wisdom bonus", () => {
  const priest = seatCaster("slots", { class: "priest" });
  editRow(priest, WISDOM, 9, [0, 4, 0, 9, 0, 0, 0]);
  expect(priest.caster.slots).toEqual([3, 7, 1]);
});

test("C8: a priest knows the whole list as far as the level reached", () => {
  const priest = seatCaster("slots", { class: "priest", level: 3 });
  expect(["Entangle", "Hold Person", "Prayer"].map((name) => priest.status(name))).toEqual([
    "known",
    "known",
    undefined,
  ]);
  expect(priest.refused("study", { kind: "prepare", prepared: ["Prayer"] })).toBe("too-high");
});

test("C8: spheres narrow the list, and a minor one stops at the 3rd level", () => {
  const priest = seatCaster("blanks", { class: "priest", level: 9, spheres: { major: ["Healing"], minor: ["Plant"] } });
  const known = ["Cure Serious Wounds", "Plant Growth", "Hold Plant", "Bless"].map((name) => priest.status(name));
  expect(known).toEqual(["known", "known", undefined, undefined]);
  expect(priest.refused("study", { kind: "prepare", prepared: ["Hold Plant"] })).toBe("unknown-spell");
});

test.each([
  [16, 5],
  [17, 6],
  [18, 7],
])("C8: at Wisdom %i a priest's blanks reach level %i", (wis, highest) => {
  const priest = seatCaster("blanks", { class: "priest", level: 14, abilities: { wis }, prepared: [highest] });
  expect(priest.caster.blanks[highest - 1]).toBe(1);
  expect(priest.refused("study", { kind: "prepare", prepared: [highest + 1] })).toBe(wis < 18 ? "too-high" : "no-slot");
});

test("C8: a new caster is offered the spheres, with the class's preset", () => {
  const systemOf = (wanted) => rulebookOf(EMPTY_TABLE).systems.find(({ id }) => id === wanted);
  const { classes } = systemOf("slots");
  const [major, minor, prepared] = classes.priest.fields;
  expect(major).toMatchObject({ path: ["spheres", "major"], value: undefined, optional: true });
  expect(minor.presets).toEqual({ Cleric: ["Elemental"], Druid: ["Divination"] });
  expect(prepared).toMatchObject({ path: ["prepared"], kind: "rack", allowsBlanks: false, optional: true });
  expect(major.choices).toHaveLength(16);
  expect(classes.ranger.fields.map(({ value }) => value)).toEqual([["Animal", "Plant"], [], undefined]);
  expect(classes.paladin.fields[0].value).toEqual(["Combat", "Divination", "Healing", "Protection"]);
  expect(classes.bard.fields.map(({ path }) => path[0])).toEqual(["spells", "prepared"]);
  expect([classes.bard.abilities, systemOf("blanks").classes.bard.abilities]).toEqual([["int"], ["int", "cha"]]);
});

test.each(["slots", "blanks"])("C9: with %s, learning takes an hour a level and then a check", (system) => {
  const ysolde = seatCaster(system, { abilities: { int: 16 } });
  ysolde.send("study", { kind: "learn", spell: "Levitate" });
  ysolde.pass(119);
  expect(ysolde.refused("study", { kind: "prepare", prepared: ["Levitate"] })).toBe("busy");
  ysolde.pass(1, { learn: 70 });
  ysolde.send("study", { kind: "learn", spell: "Light" });
  ysolde.pass(60, { learn: 71 });
  expect([ysolde.status("Levitate"), ysolde.status("Light")]).toEqual(["known", "barred"]);
  expect(ysolde.refused("study", { kind: "prepare", prepared: ["Light"] })).toBe("unknown-spell");
});

test("C9: a priest cannot learn a way past the spheres", () => {
  const priest = seatCaster("slots", { class: "priest", spheres: { major: ["Healing"] } });
  expect(refusalOf(priest, "study", { kind: "learn", spell: "Entangle" })).toBe(
    "invalid: A priest's spells are granted, and cannot be learned.",
  );
});

test("BL3: a character's classes share a night, and nothing else", () => {
  const casters = [
    { class: "wizard", level: 3, system: "blanks", spells: ["Light"], prepared: ["Light", 1] },
    { class: "priest", level: 4, system: "blanks", prepared: [1] },
    { class: "bard", level: 2, system: "slots", spells: ["Light"], prepared: ["Light"] },
  ];
  const odo = new TestTable().add({ name: "Odo", abilities: { int: 12 }, casters });
  odo.cast("Light", { as: "bard" });
  expect(odo.refused("cast", { spell: "Light", as: "priest" })).toBe("not-prepared");
  odo.cast("Light", { as: "priest", blank: true });
  const { wizard, priest } = odo.view.casters;
  expect([wizard.pools.mana.now, wizard.blanks, priest.pools.mana.now, priest.blanks]).toEqual([3, [1, 0], 3, [0, 0]]);
  odo.nap(480);
  for (const as of ["bard", "priest"]) {
    odo.send("study", { as, kind: "prepare", prepared: ["Light"] });
    odo.pass(10);
    expect(odo.cast("Light", { as })).toContain("cast.released");
  }
});

test("BL3, C8: a rack offers only spells that are known and in reach, and drops the rest from the usual list", () => {
  const ysolde = seatCaster("slots", {
    level: 9,
    spells: ["Sleep", "Web", "Fireball", "Cone of Cold"],
    prepared: ["Sleep", "Web", "Cone of Cold"],
  });
  ysolde.adjust({ abilities: { int: 9 }, spells: { Web: "forgotten" } });
  const [{ slots, spells, value }] = ysolde.sheet.forms.find(({ id }) => id === "wizard-prepare").fields;
  expect([slots, spells.map(({ name }) => name), value]).toEqual([[4, 3, 3, 2], ["Sleep", "Fireball"], ["Sleep"]]);
});
