import { expect, test } from "vitest";
import { editRow, formOf, rackOf, refusalOf, seatCaster } from "../../testing/slotted-casters";
import { HEALING_DIE } from "./tables";

const CURSE = { name: "Bless", reversed: true };
const self = { target: "ysolde" };

function healer(fields) {
  const caster = seatCaster("blanks", { class: "priest", level: 13, pools: { mana: 0 }, ...fields });
  caster.adjust({ hp: 1 });
  return caster;
}

test.each(["priest", "paladin"])("BL6: a %s with no mana turns a spell or a blank of level N into Nd4", (as) => {
  const ysolde = healer({ class: as, prepared: ["Prayer", 2] });
  ysolde.send("convert", { slot: "prayer", ...self }, { healing: [4, 1, 2] });
  expect(ysolde.table.told()).toBe("Ysolde turns Prayer into healing and heals 7 hit points.");
  expect(ysolde.refused("convert", { slot: 2, ...self }, { healing: [5, 1] })).toBe("invalid");
  ysolde.send("convert", { slot: 2, ...self }, { healing: [3, 3] });
  expect(ysolde.hp.now).toBe(14);
  expect(refusalOf(ysolde, "convert", { slot: 2, ...self })).toBe(
    "no-blank: Ysolde does not have a 2nd-level blank prepared.",
  );
  expect(ysolde.refused("convert", { slot: "Prayer", ...self })).toBe("not-prepared");
});

test("BL6: the healing is a cure, for any living target", () => {
  const ysolde = healer({ prepared: [1, 1] });
  const brand = ysolde.table.add({ name: "Brand", wounds: { now: 20, burned: 8 } });
  ysolde.send("convert", { slot: 1, target: "brand" }, { healing: 4 });
  expect([brand.hp.now, ysolde.hp.now]).toEqual([22, 1]);
  brand.send("damage", { amount: 22 });
  expect(refusalOf(ysolde, "convert", { slot: 1, target: "brand" })).toBe(
    "invalid: Healing does nothing for the dead.",
  );
});

test("BL6: a name gives up the plain form first, and then the reversed", () => {
  const ysolde = healer({ prepared: [CURSE, "Bless", 1] });
  ysolde.send("convert", { slot: "Bless", ...self }, { healing: 1 });
  expect(rackOf(ysolde)[0]).toContain(": Bless reversed and a 1st-level blank");
  ysolde.send("convert", { slot: "Bless", ...self }, { healing: 1 });
  expect(rackOf(ysolde)[0]).toContain(": a 1st-level blank");
});

test.each([
  [{ slot: 0, ...self }, "invalid: Name a prepared spell, or a blank's level from 1 to 9."],
  [{ slot: 10, ...self }, "invalid: Name a prepared spell, or a blank's level from 1 to 9."],
  [{ slot: 9, ...self }, "no-blank: Ysolde does not have a 9th-level blank prepared."],
  [{ slot: 8, ...self }, "no-blank: Ysolde does not have an 8th-level blank prepared."],
  [{ slot: 1 }, "invalid: Name whom to heal."],
])("BL6: converting %j is refused", ({ slot, target }, expected) => {
  expect(refusalOf(healer(), "act", { action: "convert", target, values: { slot } })).toBe(expected);
});

test.each(["wizard", "bard", "ranger"])("BL6: a %s cannot convert, unless the DM forces it", (as) => {
  const ysolde = healer({ class: as, prepared: [1] });
  expect(refusalOf(ysolde, "convert", { slot: 1, ...self })).toContain("Only a priest or a paladin");
  expect(formOf(ysolde, "convert")).toBeUndefined();
  ysolde.send("convert", { slot: 1, force: true, ...self }, { healing: 3 });
  expect(ysolde.hp.now).toBe(4);
});

test.each([
  ["Cure Light Wounds", 1, [8], 9],
  ["Cure Serious Wounds", 4, [8, 2], 12],
  ["Cure Critical Wounds", 5, [8, 2, 1], 15],
])("BL6: a blank becomes %s for no mana", (spell, level, healing, hp) => {
  const ysolde = healer({ prepared: [level] });
  ysolde.cast(spell, { blank: true, ...self }, { healing });
  expect([ysolde.hp.now, ysolde.caster.blanks[level - 1]]).toEqual([hp, 0]);
});

test("BL6: a reversed cure, and a ranger's cure, cost their mana", () => {
  const priest = healer({ prepared: [1] });
  const ways = Object.values(priest.caster.spells["Cure Light Wounds"].ways);
  expect(ways.map(({ intent, price }) => [intent, price])).toEqual([
    [{ blank: true, reversed: false }, {}],
    [{ blank: true, reversed: true }, { mana: 1 }],
  ]);
  expect(priest.sheet.reasons.priest.prices["Cure Light Wounds"].filter(({ rule }) => rule === "BL6")).toEqual([
    { text: "A priest's cure is free: 0", rule: "BL6" },
    { text: "A reversed cure is not free", rule: "BL6", ruling: true },
  ]);
  expect(Object.keys(priest.caster.spells.Bless.ways)).toEqual(["blank"]);
  expect(healer({ class: "ranger", prepared: [1] }).way("Cure Light Wounds").price).toEqual({ mana: 1 });
});

test("BL6: the form lists what can be given up, with the table's die", () => {
  const ysolde = healer({ prepared: [2, "Bless", CURSE] });
  editRow(ysolde, HEALING_DIE, 0, [6]);
  const { command, fields } = formOf(ysolde, "convert");
  expect(fields.map(({ path }) => path)).toEqual([["slot"], ["target"]]);
  expect(fields[0].choices).toEqual([
    { value: "Bless", label: "Bless: 1d6" },
    { value: 2, label: "A 2nd-level blank: 2d6" },
  ]);
  ysolde.table.send({ ...command, slot: 2, ...self, rolls: ysolde.rolls({ healing: [6, 6] }) });
  expect(ysolde.hp.now).toBe(13);
  expect(formOf(healer(), "convert")).toBeUndefined();
});

test("BL6: a mage-priest need not say which class heals", () => {
  const ysolde = healer({ prepared: [1] });
  ysolde.send("add-caster", { caster: { class: "wizard", level: 3, system: "blanks" } });
  ysolde.send("convert", { slot: 1, ...self }, { healing: 4 });
  expect(ysolde.hp.now).toBe(5);
});
