import { randomInt } from "node:crypto";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Mutant } from "@stryker-mutator/api/core";
import { Stryker } from "@stryker-mutator/core";
import { drawSample, listMutants } from "./sample";
import { keyOf } from "./sample-checker.mjs";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: `${randomInt(1_000_000)}` },
    sample: { type: "string", default: "300" },
  },
});
if (!/^[1-9]\d*$/.test(values.sample)) throw new Error(`--sample takes a number above 0, not "${values.sample}".`);

/** A mutant counts its lines from 0, and Stryker's `mutate` from 1. */
function spanOf({ fileName, location: { start, end } }: Mutant): string {
  return `${relative(".", fileName)}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`;
}

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
const mutants = await listMutants();
const sample = drawSample(mutants, values.seed, Number(values.sample));

const results = await new Stryker({
  mutate: sample.map(spanOf),
  sample: sample.map(keyOf),
  checkers: ["sample"],
  plugins: ["@stryker-mutator/vitest-runner", "./mutation/src/sample-checker.mjs"],
  testRunner: "vitest",
  vitest: { configFile: "mutation/vitest.config.ts", related: false },
  // What the sandbox needs. The root's tsconfig.json stays out, as Stryker would read it with an API that TypeScript 7 lacks.
  ignorePatterns: ["/*", "!/packages", "!/docs", "!/mutation", "!/package.json", "!/tsconfig.base.json"],
  tempDirName: "test-results/stryker",
  // A timeout counts as a kill, so a busy machine must not cause one. Stryker ends most loops by counting their turns.
  timeoutMS: 120_000,
  reporters: ["clear-text"],
  clearTextReporter: { reportTests: false, logTests: false, reportScoreTable: false },
}).runMutationTest();

const tried = results.filter(({ status }) => status !== "CompileError");
if (tried.length < sample.length)
  throw new Error(`Stryker tried ${tried.length} of the ${sample.length} mutants drawn.`);
const caught = tried.filter(({ status }) => status !== "Survived" && status !== "NoCoverage").length;
const percent = ((100 * caught) / tried.length).toFixed(1);
console.log(
  `Seed ${values.seed}: the tests caught ${caught} of ${tried.length} (${percent}%), out of ${mutants.length} mutants.`,
);
