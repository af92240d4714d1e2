import { rulebookOf } from "@dweomer/rules";
import { embers } from "@dweomer/rules/testing/embers";
import { TestTable } from "@dweomer/rules/testing/test-table";
import { expect, test } from "vitest";
import { commandFor, readRulesFile, writeRulesFile } from "./rules-file";

const rulebook = (...edited) => ({
  systems: [],
  options: [
    { name: "dice", label: "Dice" },
    { name: "rituals", label: "Rituals" },
    { name: "nap", label: "A nap", range: { unit: "minutes" } },
  ],
  tables: ["a", "b", "c", "d"].map((id) => ({
    id,
    title: id.toUpperCase(),
    cells: [[edited.includes(id) ? 2 : 1]],
    edited: edited.includes(id),
  })),
});

test("a file changes only what differs, says what that is, and leaves the dice alone", () => {
  const file = writeRulesFile(rulebook("a", "c"), { dice: "physical", rituals: true, nap: 30 });
  const differences = readRulesFile(file, rulebook("b", "c"), { dice: "server", rituals: true, nap: 60 });
  expect(commandFor(differences)).toEqual({ type: "edit-rules", options: { nap: 30 }, tables: { a: [[2]], b: null } });
  expect(differences.map(({ label, hint }) => `${label}: ${hint}`)).toEqual([
    "A nap: “60 minutes” becomes “30 minutes”.",
    "A: It takes the file's figures.",
    "B: Your edits are taken out.",
  ]);
});

test.each([
  ['{"dweomer": "house-ru', "cut off"],
  ["null", "not a file of house rules"],
  ['{"dweomer": "character", "version": 1}', "not a file of house rules"],
  ['{"dweomer": "house-rules", "version": 2}', "newer Dweomer"],
  ['{"dweomer": "house-rules", "version": "1"}', "damaged version"],
  ['{"dweomer": "house-rules", "version": 1, "options": null}', "damaged options"],
  ['{"dweomer": "house-rules", "version": 1, "tables": []}', "damaged options or tables"],
  ['{"dweomer": "house-rules", "version": 1, "options": {"luck": 1}}', "lacks: “luck”"],
  ['{"dweomer": "house-rules", "version": 1, "tables": {"e": [[1]]}}', "lacks: “e”"],
])("%s is refused with its cause", (text, cause) => {
  expect(readRulesFile(text, rulebook(), {}).refusal.message).toContain(cause);
});

test("the house rules of a table's own system load where that system is, and hinder no other table", () => {
  const [plain, coven, edited] = [new TestTable(), new TestTable(), new TestTable()];
  for (const table of [coven, edited]) table.send({ type: "define-system", system: embers() });
  edited.send({ type: "edit-rules", options: { "embers.bonus": 3 }, tables: { "embers.price": [[2], [2], [2]] } });
  const carried = (from, to) =>
    readRulesFile(writeRulesFile(rulebookOf(from.state), from.view().options), rulebookOf(to.state), to.view().options);
  expect(carried(edited, coven).map(({ name }) => name)).toEqual(["embers.bonus", "embers.price"]);
  expect([carried(edited, plain), carried(plain, edited)]).toEqual([[], []]);
});
