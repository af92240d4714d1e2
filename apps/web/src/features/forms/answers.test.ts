import type { Field } from "@dweomer/events";
import { expect, test } from "vitest";
import { changed, filled, keyOf, shownIn } from "./answers";

const mana: Field = { kind: "number", path: ["pools", "mana"], label: "Mana", min: 0, max: 99, value: 12 };
const strain: Field = { ...mana, path: ["pools", "strain"], value: 3 };
const spell: Field = { kind: "spell", path: ["spell"], label: "Spell", optional: true };

const POWER = keyOf({ kind: "number", path: ["power"] });
const STAKE = keyOf({ kind: "beads", path: ["stake"] });

test.each([
  [{}, 3],
  [{ [POWER]: 5 }, 5],
  [{ [POWER]: 9 }, 6],
  [{ [POWER]: 5, [STAKE]: 0 }, 0],
])("beads follow the number that they rise with until they are tapped: %j", (answers, shown) => {
  const stake = { kind: "beads", path: ["stake"], usual: 3, max: 6, risesWith: { path: ["power"], from: 3 } };
  expect(shownIn(stake, answers)).toBe(shown);
});

test("lays answers over the command at their paths, and leaves empty fields out", () => {
  const command = { type: "adjust", pools: { spirit: 1 } };
  expect(filled(command, [mana, strain, spell], { [keyOf(mana)]: 0 })).toStrictEqual({
    type: "adjust",
    pools: { spirit: 1, mana: 0, strain: 3 },
  });
  expect(command.pools).toEqual({ spirit: 1 });
});

test("sends a made-up spell's level beside its name", () => {
  const answers = { [keyOf(spell)]: { name: "Moth Lantern", level: 2 } };
  expect(filled({}, [spell], answers)).toEqual({ spell: "Moth Lantern", level: 2 });
});

test("does not count a field typed back to its old value as changed", () => {
  expect(changed([mana, strain], { [keyOf(mana)]: 12, [keyOf(strain)]: 2 })).toEqual([strain]);
});

test("a path through 0 fills the first item of a list", () => {
  const fields = [
    { kind: "text", path: ["cantrips", "0", "name"], label: "Name", value: "Hum" },
    { kind: "number", path: ["cantrips", "0", "target"], label: "Target", min: 1, max: 40, value: 9 },
  ];
  expect(filled({}, fields, {})).toEqual({ cantrips: [{ name: "Hum", target: 9 }] });
});
