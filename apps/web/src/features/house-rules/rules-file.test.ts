import { expect, test } from "vitest";
import { readRulesFile, writeRulesFile } from "./rules-file";

const rulebook = (...edited) => ({
  tables: ["a", "b", "c"].map((id) => ({ id, cells: [[id]], edited: edited.includes(id) })),
});

test("a file makes another table's rules the same, and leaves its dice alone", () => {
  const file = writeRulesFile(rulebook("a"), { dice: "physical", deathAt: -10 });
  expect(readRulesFile(file, rulebook("a", "b"))).toEqual({
    type: "edit-rules",
    options: { deathAt: -10 },
    tables: { a: [["a"]], b: null },
  });
});

test.each([
  ['{"dweomer": "house-ru', "cut off"],
  ["null", "not a file of house rules"],
  ['{"dweomer": "character", "version": 1}', "not a file of house rules"],
  ['{"dweomer": "house-rules", "version": 2}', "newer Dweomer"],
  ['{"dweomer": "house-rules", "version": "1"}', "damaged version"],
])("%s is refused with its cause", (text, cause) => {
  expect(readRulesFile(text, rulebook()).refusal.message).toContain(cause);
});
