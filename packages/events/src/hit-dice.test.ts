import { expect, test } from "vitest";
import { fromHitDice } from "./hit-dice";

test.each([
  ["HD 2", "2d8"],
  ["2 HD", "2d8"],
  ["hd: 4+1", "4d8+1"],
  ["6 hit dice", "6d8"],
  ["3 + 3", "3d8+3"],
  ["1-1", "1d8-1"],
  ["1 − 1", "1d8-1"],
  ["4**", "4d8"],
  ["6+3*", "6d8+3"],
  ["1/2", "1d4"],
  ["½ HD", "1d4"],
  ["HD 1d6", "1d6"],
])("C11: the hit dice %s are %s", (written, dice) => {
  expect(fromHitDice(written)).toBe(dice);
});

test.each(["7", "2d8+1", "2-8", "tough"])("%s is not hit dice, and is left as it is", (written) => {
  expect(fromHitDice(written)).toBe(written);
});
