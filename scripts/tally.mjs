/**
 * @typedef {{ title: string, message: string }} Failure
 * @typedef {{ passed: number, skipped: number, failures: Failure[] }} Tally
 *
 * @typedef {{ fullName: string, status: string, failureMessages: string[] }} VitestTest
 * @typedef {{ name: string, message: string, assertionResults: VitestTest[] }} VitestFile
 * @typedef {{ numPassedTests: number, numPendingTests: number, numTodoTests: number, testResults: VitestFile[] }} VitestReport
 *
 * @typedef {{ ok: boolean, file: string, title: string, tests: { results: { error?: { message: string } }[] }[] }} PlaywrightSpec
 * @typedef {{ specs: PlaywrightSpec[], suites?: PlaywrightSuite[] }} PlaywrightSuite
 * @typedef {{ stats: { expected: number, skipped: number }, suites: PlaywrightSuite[] }} PlaywrightReport
 */

/**
 * @param {VitestFile} file
 * @returns {Failure[]}
 */
function vitestFailures({ name, message, assertionResults }) {
  const tests = assertionResults
    .filter(({ status }) => status === "failed")
    .map(({ fullName, failureMessages }) => ({ title: `${name}: ${fullName}`, message: failureMessages.join("\n") }));
  return message ? [{ title: name, message }, ...tests] : tests;
}

/**
 * @param {PlaywrightSuite} suite
 * @returns {Failure[]}
 */
function playwrightFailures({ specs, suites = [] }) {
  const own = specs
    .filter(({ ok }) => !ok)
    .map(({ file, title, tests }) => ({
      title: `${file}: ${title}`,
      message: tests[0]?.results[0]?.error?.message ?? "",
    }));
  return [...own, ...suites.flatMap(playwrightFailures)];
}

/**
 * What a test runner's JSON report comes to.
 * @param {VitestReport | PlaywrightReport} report
 * @returns {Tally}
 */
export function tallyOf(report) {
  if ("stats" in report) {
    const { expected, skipped } = report.stats;
    return { passed: expected, skipped, failures: report.suites.flatMap(playwrightFailures) };
  }
  const { numPassedTests, numPendingTests, numTodoTests, testResults } = report;
  return {
    passed: numPassedTests,
    skipped: numPendingTests + numTodoTests,
    failures: testResults.flatMap(vitestFailures),
  };
}
