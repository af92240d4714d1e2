import { expect, test } from "vitest";
import { cellOf, withPasted } from "./cells";

test.each([
  [" 12 ", 12],
  ["−3", -3],
  ["+2", 2],
  ["", null],
  ["1.5", "1.5"],
  ["ten", "ten"],
])("%j in a column of numbers is %j", (typed, cell) => {
  expect(cellOf(typed, { kind: "number" })).toBe(cell);
});

test("a figure in a column of words stays words", () => {
  expect(cellOf("12", { kind: "text" })).toBe("12");
});

test("a pasted block fills the cells below and to the right, and no further than the grid", () => {
  const grid = [
    ["a", "b"],
    ["c", "d"],
    ["e", "f"],
    ["g", "h"],
  ];
  expect(withPasted(grid, 1, 1, "1\t2\r\n3\t4\r\n")).toEqual([
    ["a", "b"],
    ["c", "1"],
    ["e", "3"],
    ["g", "h"],
  ]);
});
