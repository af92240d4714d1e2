import { expect, test } from "vitest";
import { crowdOf } from "./crowd";
import { plainText } from "./prose";

test.each([
  ["Dire Wolf", "Two dire wolves"],
  ["Giant rat of the deep sewers", "Two giant rats of the deep sewers"],
  ["Priest of Orcus", "Two priests of Orcus"],
  ["Man-at-arms", "Two men-at-arms"],
  ["Orc (archer)", "Two orcs (archer)"],
])("two of %s are “%s”", (kind, text) => {
  expect(crowdOf([{ name: `${kind} 1` }, { name: `${kind} 2` }]).map(plainText)).toEqual([text]);
});
