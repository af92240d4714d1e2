// Runs every check, even after one has failed, so that a single run shows all that is wrong.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./chromium.mjs";
import { attempt, ROOT } from "./programs.mjs";
import { ensureRedis } from "./redis.mjs";
import { verdict } from "./verdict.mjs";

const REPORT = "test-results/report.json";
const VITEST = ["run", "--reporter=default", "--reporter=json", `--outputFile.json=${join(ROOT, REPORT)}`];

/** Reads the report of Playwright, which has `stats`, or of Vitest. */
function readTally() {
  if (!existsSync(join(ROOT, REPORT))) return { passed: 0, skipped: 0 };
  const { stats, numPassedTests, numPendingTests, numTodoTests } = JSON.parse(readFileSync(join(ROOT, REPORT), "utf8"));
  if (stats) return { passed: stats.expected, skipped: stats.skipped };
  return { passed: numPassedTests, skipped: numPendingTests + numTodoTests };
}

const CHECKS = [
  { name: "Biome", program: "npm", args: ["run", "--silent", "lint"] },
  { name: "Types of the workspaces", program: "turbo", args: ["run", "typecheck", "--output-logs=errors-only"] },
  { name: "Types of the scripts", program: "tsc", args: [] },
  { name: "Vitest", program: "vitest", args: VITEST, tally: readTally },
  { name: "Install", program: "vitest", args: [...VITEST, "--config=install/vitest.config.ts"], tally: readTally },
  { name: "Playwright", program: "playwright", args: ["test", "--reporter=list,json"], tally: readTally },
];

await ensureRedis();
await ensureChromium();

const outcomes = [];
for (const { name, program, args, tally } of CHECKS) {
  console.log(`\n== ${name}`);
  rmSync(join(ROOT, REPORT), { force: true });
  const began = performance.now();
  const code = await attempt(program, args, { env: { PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT } });
  outcomes.push({ name, code, seconds: Math.round((performance.now() - began) / 1_000), tally: tally?.() });
}

const { passed, text } = verdict(outcomes);
console.log(`\n${text}`);
process.exitCode = passed ? 0 : 1;
