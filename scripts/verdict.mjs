/**
 * @typedef {import("./tally.mjs").Tally} Tally
 * @typedef {{ name: string, code: number, seconds: number, tally?: Tally }} Outcome
 */

const FAILURES_SHOWN = 5;
const MESSAGE_LINES = 12;

/** @param {Outcome} outcome */
function complaint({ code, tally }) {
  if (code !== 0) return "FAILED";
  if (tally?.skipped) return `FAILED: ${tally.skipped} skipped`;
  return tally?.passed === 0 ? "FAILED: no test ran" : undefined;
}

/**
 * The closing lines of `npm run check` and `npm test`. A skipped test counts as a failed one.
 * Failed tests are named again here, since the end of a long log may be all that is kept.
 * @param {Outcome[]} outcomes
 */
export function verdict(outcomes) {
  const lines = outcomes.map((outcome) => {
    const { name, tally, seconds } = outcome;
    return `${name}: ${complaint(outcome) ?? (tally ? `${tally.passed} passed` : "passed")} (${seconds} s)`;
  });
  const failed = outcomes.filter(complaint).map(({ name }) => name);
  const last = failed.length > 0 ? `These checks failed: ${failed.join(", ")}.` : "Every check passed.";
  const failures = outcomes.flatMap(({ tally }) => tally?.failures ?? []).slice(0, FAILURES_SHOWN);
  const details = failures.map(({ title, message }) => `${title}\n${message.split("\n", MESSAGE_LINES).join("\n")}\n`);
  return { passed: failed.length === 0, text: [...details, ...lines, last].join("\n") };
}
