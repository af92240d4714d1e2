import { expect, test } from "vitest";
import { timeLeftText } from "./time-left";

test.each([
  [1, 60, "1 round"],
  [600, 60, "10 rounds"],
  [31 * 60, 60, "31 rounds"],
  [3000, 60, "5 turns"],
  [600, 10, "60 rounds"],
  [1230, 10, "2 turns 3 rounds"],
  [9010, 10, "2 hours 30 minutes"],
])("%i seconds, in rounds of %i, are %s", (seconds, roundSeconds, text) => {
  expect(timeLeftText(seconds, roundSeconds)).toBe(text);
});
