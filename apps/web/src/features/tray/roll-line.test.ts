import { expect, test } from "vitest";
import { readRollLine } from "./roll-line";

test.each([
  ["3d6+2", "3d6+2", undefined],
  [" 3d6 + 2 falling rocks", "3d6 + 2", "falling rocks"],
  ["d20 dodge", "d20", "dodge"],
  ["3d6 x 10 gold", "3d6 x 10", "gold"],
  ["d6 xorn", "d6", "xorn"],
  ["2d6 3 goblins", "2d6", "3 goblins"],
])("%j is %s, labelled %j", (text, notation, label) => {
  expect(readRollLine(text)).toEqual({ notation, label });
});

test.each(["", "3d", "3d6 + rocks", "rocks"])("%j is refused, and never rolled in part", (text) => {
  expect(readRollLine(text)).toHaveProperty("refusal.code", "invalid");
});
