import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { filesOfRules, hashOf, listMutants, type Mutant, sourceOf } from "./mutants";
import { compileSuite } from "./suite";
import { killerOf, measure } from "./trial";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: `${randomInt(1_000_000)}` },
    sample: { type: "string", default: "300" },
    unreached: { type: "boolean", default: false },
  },
});
if (!/^\d+$/.test(values.sample)) throw new Error(`--sample takes a whole number, not "${values.sample}".`);

function described({ file, line, original, replacement }: Mutant): string {
  const short = (text: string): string => text.replace(/\s+/g, " ").slice(0, 90);
  return `${file}:${line}  ${short(original)}  →  ${short(replacement)}`;
}

function percent(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

const { mutants, code } = await listMutants();
// Random games take longer than all the other tests together. Leaving them out can only lower the figure.
const testFiles = filesOfRules().filter((file) => file.endsWith(".test.ts") && !sourceOf(file).includes("random-play"));
const freshCopy = await compileSuite(code, testFiles);
const baseline = await measure(freshCopy(), testFiles);

const reached = new Set([...baseline.atLoad, ...baseline.tests.flatMap((test) => [...test.reached])]);
if (values.unreached) {
  for (const mutant of mutants.filter(({ id }) => !reached.has(id))) console.log(`unreached ${described(mutant)}`);
}
console.log(`${baseline.tests.length} tests reach ${percent(reached.size, mutants.length)} of the mutants.`);

const sample = mutants
  .map((mutant) => ({ mutant, lot: hashOf(`${values.seed}/${mutant.id}`) }))
  .sort((one, other) => (one.lot < other.lot ? -1 : 1))
  .slice(0, Number(values.sample));
let killed = 0;
for (const [index, { mutant }] of sample.entries()) {
  if (await killerOf(mutant, baseline, freshCopy)) killed += 1;
  else console.log(`${index + 1}. ${reached.has(mutant.id) ? "survived" : "unreached"} ${described(mutant)}`);
}
const { user, system } = process.cpuUsage();
if (sample.length > 0) {
  console.log(`Seed ${values.seed}: killed ${percent(killed, sample.length)}.`);
  console.log(`${Math.round((user + system) / 1e6)} s of processor time.`);
}
