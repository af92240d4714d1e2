import { expect, test } from "vitest";
import { completionsAt, namesIn } from "./names";

const WORDS = new Map([
  ["spell.level", { about: "" }],
  ["level", { about: "" }],
  ["mod", { about: "", takes: ["score"] }],
]);

test("names are found in a formula that is half typed, but not in its quotes or its dice", () => {
  expect(namesIn('if(Spell.level = "a level", 4d6kh3, mo').map(({ name }) => name)).toEqual([
    "if",
    "spell.level",
    "mo",
  ]);
});

test.each([
  ["2 * le|", ["level", "spell.level"], [4, 6]],
  ["mo| + 1", ["mod("], [0, 2]],
  ["mo|x(3)", ["mod"], [0, 3]],
  ["d2|", [], [0, 2]],
])("%s is completed by %j", (marked, typed, place) => {
  const { from, to, completions } = completionsAt(marked.replace("|", ""), marked.indexOf("|"), WORDS);
  expect([completions.map((each) => each.typed), [from, to]]).toEqual([typed, place]);
});
