import { expect, test } from "vitest";
import { tallyOf } from "./tally.mjs";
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

test("a failed test is named again at the end, with its message", () => {
  const test = { fullName: "it adds", status: "failed", failureMessages: ["expected 1 to be 2"] };
  const unit = { numPassedTests: 1, testResults: [{ name: "sum.test.ts", message: "", assertionResults: [test] }] };
  const spec = {
    ok: false,
    file: "a.spec.ts",
    title: "it opens",
    tests: [{ results: [{ error: { message: "No" } }] }],
  };
  const browser = { stats: { expected: 1, skipped: 0 }, suites: [{ specs: [], suites: [{ specs: [spec] }] }] };
  const { text } = verdict([unit, browser].map((report) => ({ ...vitest(1), tally: tallyOf(report) })));
  expect(text).toMatch(/^sum.test.ts: it adds\nexpected 1 to be 2\n\na.spec.ts: it opens\nNo\n\nVitest: FAILED/);
});
