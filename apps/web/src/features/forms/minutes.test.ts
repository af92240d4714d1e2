import { expect, test } from "vitest";
import { readMinutes } from "./minutes";

test.each([
  ["90", 90],
  ["2h 30m", 150],
  ["2h30", 150],
  ["1.5 Hours", 90],
  ["1 day and 2 turns", 1460],
])("reads %j as %d minutes", (text, minutes) => {
  expect(readMinutes(text)).toBe(minutes);
});

test.each(["", "0", "-5", "soon", "2 moons", "1:30"])("does not guess at %j", (text) => {
  expect(readMinutes(text)).toBeUndefined();
});
