import { dirname } from "node:path";
import type { Mutant } from "./mutants";
import { type Copy, probe } from "./suite";

/** A test that passes with no mutant, and what it did then. */
export interface Test {
  file: string;
  index: number;
  title: string;
  steps: number;
  reached: Set<number>;
}

export interface Baseline {
  tests: Test[];
  /** Reached as the modules load, so any test may depend on them. */
  atLoad: Set<number>;
}

/** A mutant that makes a test take this many times its steps, and this many more, is in a loop without end. */
const RUNAWAY = { times: 100, more: 10_000_000 };

export async function measure(copy: Copy, files: string[]): Promise<Baseline> {
  const atLoad = new Set<number>();
  const tests: Test[] = [];
  for (const file of files) {
    probe.reached = atLoad;
    for (const [index, { title, run }] of copy(file).entries()) {
      const reached = new Set<number>();
      Object.assign(probe, { reached, steps: 0 });
      try {
        await run();
        tests.push({ file, index, title, reached, steps: probe.steps });
      } catch (error) {
        console.warn(`Left out, since it fails with no mutant: ${file}: ${title}\n  ${error}`);
      }
    }
  }
  probe.reached = undefined;
  return { tests, atLoad };
}

async function passes(copy: Copy, { file, index, steps }: Test, mutant: number): Promise<boolean> {
  Object.assign(probe, { mutant, steps: 0, mostSteps: steps * RUNAWAY.times + RUNAWAY.more });
  try {
    await copy(file)[index]?.run();
    return true;
  } catch {
    return false;
  }
}

function distance(mutant: Mutant, { file }: Test): number {
  if (file === mutant.file.replace(/\.ts$/, ".test.ts")) return 0;
  return dirname(file) === dirname(mutant.file) ? 1 : 2;
}

/** The first test to fail with the mutant, trying the nearest and quickest first. It must pass again without it. */
export async function killerOf(
  mutant: Mutant,
  { tests, atLoad }: Baseline,
  freshCopy: () => Copy,
): Promise<Test | undefined> {
  const candidates = tests
    .filter(({ reached }) => atLoad.has(mutant.id) || reached.has(mutant.id))
    .sort((one, other) => distance(mutant, one) - distance(mutant, other) || one.steps - other.steps);
  const copy = freshCopy();
  for (const test of candidates) {
    if (await passes(copy, test, mutant.id)) continue;
    if (await passes(freshCopy(), test, -1)) return test;
    throw new Error(`This test fails when it runs alone, with no mutant: ${test.file}: ${test.title}`);
  }
  return undefined;
}
