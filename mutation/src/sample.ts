import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Mutant } from "@stryker-mutator/api/core";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { RULES, sourcesOfRules } from "./sources";

const MUTATED = /^(?!testing\/|data\/|.*\.test\.ts$)/;
const SILENT = new Proxy({}, { get: () => () => false }) as ConstructorParameters<typeof Instrumenter>[0];

export async function listMutants(): Promise<readonly Mutant[]> {
  const files = sourcesOfRules(MUTATED).map(({ path, content }) => ({
    name: join(RULES, path),
    content,
    mutate: true,
  }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return (await new Instrumenter(SILENT).instrument(files, options)).mutants;
}

/** A uniform sample: the mutants with the lowest hashes of the seed and their number. */
export function drawSample(mutants: readonly Mutant[], seed: string, size: number): Mutant[] {
  return mutants
    .map((mutant) => ({ mutant, lot: createHash("sha256").update(`${seed}/${mutant.id}`).digest("hex") }))
    .sort((one, other) => (one.lot < other.lot ? -1 : 1))
    .slice(0, size)
    .map(({ mutant }) => mutant);
}
