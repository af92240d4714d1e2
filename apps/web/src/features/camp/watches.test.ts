import { expect, test } from "vitest";
import { nightOf, sharedWatches } from "./watches";

const party = (...ids) => ids.map((id) => ({ id, casts: id.startsWith("mage") }));

test("casters get the first and last watches, which break no night", () => {
  const watches = sharedWatches(party("thief", "mage1", "mage2"));
  expect(watches).toEqual([
    { character: "mage1", from: 0, minutes: 240 },
    { character: "thief", from: 240, minutes: 240 },
    { character: "mage2", from: 480, minutes: 240 },
  ]);
  expect(watches.map((watch) => nightOf([watch], 60).lost.length)).toEqual([0, 1, 0]);
});

test("spare casters sleep through, and one camper alone keeps no watch", () => {
  const watchers = sharedWatches(party("mage1", "mage2", "mage3", "mage4", "thief")).map(({ character }) => character);
  expect(watchers).toEqual(["mage1", "thief", "mage2"]);
  expect(sharedWatches(party("thief"))).toEqual([]);
});

test.each([
  [[[0, 120]], 600],
  [[[240, 30]], 510],
  [[[240, 60]], 780],
  [[[480, 120]], 480],
  [
    [
      [0, 120],
      [600, 120],
    ],
    600,
  ],
  [
    [
      [0, 120],
      [480, 120],
    ],
    1080,
  ],
  [
    [
      [300, 30],
      [120, 30],
    ],
    540,
  ],
  [
    [
      [120, 30],
      [150, 30],
    ],
    660,
  ],
])("C7: watches at %j, each a start and a length, leave the night full at minute %i", (spans, full) => {
  const watches = spans.map(([from, minutes]) => ({ character: "mage", from, minutes }));
  expect(nightOf(watches, 60).fullAfter).toBe(full);
});
