/**
 * @typedef {{ passed: number, skipped: number }} Tally
 * @typedef {{ name: string, code: number, seconds: number, tally?: Tally }} Outcome
 */

/** @param {Outcome} outcome */
function complaint({ code, tally }) {
  if (code !== 0) return "FAILED";
  if (tally?.skipped) return `FAILED: ${tally.skipped} skipped`;
  return tally?.passed === 0 ? "FAILED: no test ran" : undefined;
}

/**
 * The closing lines of `npm run check` and `npm test`. A skipped test counts as a failed one.
 * @param {Outcome[]} outcomes
 */
export function verdict(outcomes) {
  const lines = outcomes.map((outcome) => {
    const { name, tally, seconds } = outcome;
    return `${name}: ${complaint(outcome) ?? (tally ? `${tally.passed} passed` : "passed")} (${seconds} s)`;
  });
  const failed = outcomes.filter(complaint).map(({ name }) => name);
  const last = failed.length > 0 ? `These checks failed: ${failed.join(", ")}.` : "Every check passed.";
  return { passed: failed.length === 0, text: [...lines, last].join("\n") };
}
