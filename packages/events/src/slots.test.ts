import { expect, test } from "vitest";
import { blanksWarning, freeSlots, levelsToPrepare } from "./slots";

const light = { level: 1, spell: "Light" };

test("BL3: only what is not held already takes time, and a reversed spell is not its plain form", () => {
  expect(levelsToPrepare([light, light, { level: 2 }], [light])).toBe(3);
  expect(levelsToPrepare([{ ...light, reversed: true }], [light])).toBe(1);
});

test("counts the free slots of one level", () => {
  expect([1, 2, 3].map((level) => freeSlots([2, 1], [light, { level: 3 }], level))).toEqual([1, 1, -1]);
});

test("BL3: warns only when the blanks would take more than a full pool", () => {
  const list = [light, { level: 1 }, { level: 2 }];
  expect(blanksWarning(list, (level) => level ** 2, 5)).toBeUndefined();
  expect(blanksWarning(list, (level) => level ** 2, 4)).toBe("These blanks would take 5 mana, and a full pool is 4");
});
