import { fixed } from "@dweomer/rules/engine/formula/fault";
import { expect, test } from "vitest";
import { readRollLine } from "./roll-line";

test.each([
  ["3d6+2", "3d6+2", undefined],
  [" 3d6 + 2 falling rocks", "3d6 + 2", "falling rocks"],
  ["d20 dodge", "d20", "dodge"],
  ["3d6 x 10 gold", "3d6 x 10", "gold"],
  ["d6 xorn", "d6", "xorn"],
  ["2d6 3 goblins", "2d6", "3 goblins"],
  ["8d6 / 2 fire", "8d6 / 2", "fire"],
  ["( 2d6 + 3 ) x 2 (a backstab)", "( 2d6 + 3 ) x 2", "(a backstab)"],
  ["max(d6, d8) luck", "max(d6, d8)", "luck"],
  ["4d6 dl1 Strength", "4d6 dl1", "Strength"],
  ["3d6! dodge", "3d6!", "dodge"],
])("%j is %s, labelled %j", (text, notation, label) => {
  expect(readRollLine(`/roll ${text}`)).toEqual({ notation, label });
});

test.each(["", "3d", "3d6 + rocks", "rocks"])("%j is refused, and never rolled in part", (text) => {
  expect(readRollLine(`/r ${text}`)).toHaveProperty("fault.message");
});

test("a range is asked about, and the answer keeps the rest of the line", () => {
  const line = "/r  2 - 8 goblins";
  expect(fixed(line, readRollLine(line).fault)).toBe("/r  2d4 goblins");
});

test("other chat is no roll", () => {
  expect(readRollLine("/rest 2d6")).toBeUndefined();
});
