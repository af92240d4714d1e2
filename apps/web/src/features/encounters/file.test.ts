import { expect, test } from "vitest";
import { readEncounter } from "./file";

const encounter = { name: "The ford", foes: [{ name: "Gnoll", count: 8, hp: "HD 2" }] };
const saved = (changes = {}) => JSON.stringify({ dweomer: "encounter", version: 1, encounter, ...changes }, null, 2);

test("a saved file gives its encounter", () => {
  expect(readEncounter(saved())).toEqual(encounter);
});

test.each([
  [saved().slice(0, 80), "This encounter file is cut off"],
  [saved({ version: 2 }), "a newer Dweomer"],
  [saved({ dweomer: "character" }), "This is not an encounter file"],
  [saved({ encounter: { ...encounter, foes: [{ name: "Gnoll" }] } }), '"encounter.foes.0.hp"'],
])("a file that cannot be used says why (%#)", (text, why) => {
  expect(readEncounter(text).refusal.message).toContain(why);
});
