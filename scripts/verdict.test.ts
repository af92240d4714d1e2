import { expect, test } from "vitest";
import { verdict } from "./verdict.mjs";

const biome = { name: "Biome", code: 0, seconds: 1 };
const vitest = (code, passed, skipped) => ({ name: "Vitest", code, seconds: 9, tally: { passed, skipped } });

test("a clean run closes with a line for each check", () => {
  expect(verdict([biome, vitest(0, 12, 0)])).toEqual({
    passed: true,
    text: "Biome: passed (1 s)\nVitest: 12 passed (9 s)\nEvery check passed.",
  });
});

test.each([
  ["a failure", vitest(1, 12, 0)],
  ["a skipped test", vitest(0, 12, 1)],
  ["a suite that ran nothing", vitest(0, 0, 0)],
])("%s fails the run", (_, outcome) => {
  const { passed, text } = verdict([outcome, biome]);
  expect(passed).toBe(false);
  expect(text).toMatch(/These checks failed: Vitest\.$/);
});
