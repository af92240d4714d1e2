import { expect, test } from "vitest";
import { breaksNight, fullAfter, sharedWatches } from "./watches";

const party = (...ids) => ids.map((id) => ({ id, casts: id.startsWith("mage") }));

test("casters get the first and last watches, which break no night", () => {
  const watches = sharedWatches(party("thief", "mage1", "mage2"));
  expect(watches).toEqual([
    { character: "mage1", from: 0, minutes: 240 },
    { character: "thief", from: 240, minutes: 240 },
    { character: "mage2", from: 480, minutes: 240 },
  ]);
  expect(watches.map((watch) => breaksNight(watch, 60))).toEqual([false, true, false]);
});

test("spare casters sleep through, and one camper alone keeps no watch", () => {
  const watchers = sharedWatches(party("mage1", "mage2", "mage3", "mage4", "thief")).map(({ character }) => character);
  expect(watchers).toEqual(["mage1", "thief", "mage2"]);
  expect(sharedWatches(party("thief"))).toEqual([]);
});

test.each([
  [0, 120, 600],
  [240, 30, 510],
  [240, 60, 780],
  [480, 120, 480],
])("C7: a watch from minute %i for %i leaves the night full at %i", (from, minutes, full) => {
  expect(fullAfter({ character: "mage", from, minutes }, 60)).toBe(full);
});
