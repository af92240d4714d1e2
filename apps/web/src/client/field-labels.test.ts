import { expect, test } from "vitest";
import { labelledMessage } from "./field-labels";

const CONTROLS = [
  { name: "name", label: "Name" },
  { name: "level", label: "Level" },
  { name: "values.amount", label: "Mana" },
  { name: "maxima", label: "Max strain" },
  { name: "name", label: "Your $& name" },
];

test.each([
  ["name", "Your $& name"],
  ["casters.0.level", "Level"],
  ["amount", "Mana"],
  ["maxima.strain", "Max strain"],
  ["addSpells.3", "Add spells"],
  ["nickname", "Nickname"],
])("the field %s is called “%s”", (field, label) => {
  const refusal = { code: "invalid", message: `"${field}" is missing.`, field };
  expect(labelledMessage(refusal, CONTROLS)).toBe(`“${label}” is missing.`);
});

test("quoted words that are no field stay as they are", () => {
  const message = '"name" is not in the catalogue.';
  expect(labelledMessage({ code: "invalid", message }, CONTROLS)).toBe(message);
});
