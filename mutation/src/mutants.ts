import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const RULES = fileURLToPath(new URL("../../packages/rules/src", import.meta.url));
/** Inside node_modules, so that installing another Stryker empties it. */
const CACHE = fileURLToPath(new URL("../node_modules/.cache/mutants", import.meta.url));

export interface Mutant {
  id: number;
  file: string;
  line: number;
  original: string;
  replacement: string;
}

interface Instrumented {
  code: string;
  mutants: Omit<Mutant, "file">[];
}

export function filesOfRules(): string[] {
  return readdirSync(RULES, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .sort();
}

export function sourceOf(file: string): string {
  return readFileSync(join(RULES, file), "utf8");
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

async function instrument(name: string, content: string): Promise<Instrumented> {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const silent = new Proxy({}, { get: () => () => false }) as ConstructorParameters<typeof Instrumenter>[0];
  const { files, mutants } = await new Instrumenter(silent).instrument([{ name, content, mutate: true }], {
    plugins: null,
    excludedMutations: [],
    ignorers: [],
  });
  const lines = content.split("\n");
  return {
    code: files[0]?.content ?? content,
    mutants: mutants.map(({ id, location: { start, end }, replacement }) => ({
      id: Number(id),
      line: start.line + 1,
      original: lines[start.line]?.slice(start.column, end.line === start.line ? end.column : undefined) ?? "",
      replacement,
    })),
  };
}

async function instrumentOnce(file: string): Promise<Instrumented> {
  const content = sourceOf(file);
  const path = join(CACHE, `${hashOf(content)}.json`);
  if (!existsSync(path)) writeFileSync(path, JSON.stringify(await instrument(file, content)));
  return JSON.parse(readFileSync(path, "utf8"));
}

/** Every mutant of the rules, and each file's code with all of its mutants behind calls to the `probe` of suite.ts. */
export async function listMutants(): Promise<{ mutants: Mutant[]; code: Map<string, string> }> {
  mkdirSync(CACHE, { recursive: true });
  const mutants: Mutant[] = [];
  const code = new Map<string, string>();
  for (const file of filesOfRules().filter((name) => !/\.test\.ts$|^(testing|data)\//.test(name))) {
    const instrumented = await instrumentOnce(file);
    const first = mutants.length;
    mutants.push(...instrumented.mutants.map((mutant) => ({ ...mutant, file, id: first + mutant.id })));
    const probed = instrumented.code.replace(
      /stry(MutAct|Cov)_9fa48\(("[^)]*)\)/g,
      (_, call: string, ids: string) =>
        `probe.${call === "Cov" ? "reach" : "isOn"}(${ids.replace(/"(\d+)"/g, (_, id) => `${first + Number(id)}`)})`,
    );
    code.set(join(RULES, file), probed);
  }
  return { mutants, code };
}
