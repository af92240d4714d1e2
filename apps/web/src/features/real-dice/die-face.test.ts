import { expect, test } from "vitest";
import { faceOf } from "./die-face";

test.each([
  ["00", 100, 100],
  ["07", 100, 7],
  ["0", 10, 10],
  ["20", 20, 20],
  ["0", 100, undefined],
  ["00", 20, undefined],
  ["21", 20, undefined],
  ["", 6, undefined],
])("%j typed for a d%i is %s", (typed, sides, face) => {
  expect(faceOf(typed, sides)).toBe(face);
});
