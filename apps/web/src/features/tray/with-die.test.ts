import { expect, test } from "vitest";
import { withBonus, withDie } from "./with-die";

test.each([
  ["", 6, "1d6"],
  ["d6", 6, "2d6"],
  ["2d6+1", 6, "3d6+1"],
  ["2d6", 4, "2d6+1d4"],
  ["1d100", 10, "1d100+1d10"],
  ["4d6kh3", 6, "4d6kh3+1d6"],
  ["1d20-1d4", 4, "1d20-1d4+1d4"],
  ["1d8+", 4, "1d8+1d4"],
])("%j and a d%i make %s", (notation, sides, expected) => {
  expect(withDie(notation, sides)).toBe(expected);
});

test.each([
  ["3d6", 1, "3d6+1"],
  ["3d6 + 1", -1, "3d6"],
  ["3d6", -1, "3d6-1"],
  ["1d6+1d4", 1, "1d6+1d4+1"],
  ["3d6x10", 1, "3d6x10+1"],
])("%s and %i make %s", (notation, step, expected) => {
  expect(withBonus(notation, step)).toBe(expected);
});
