import { compileFunction } from "node:vm";
import { build, type Plugin } from "esbuild";
import { RULES } from "./mutants";
import { type Collected, standIn } from "./vitest-stand-in";

/** What instrumented code calls. Work is counted in these calls, so no verdict depends on how busy the machine is. */
export const probe = {
  mutant: -1,
  steps: 0,
  mostSteps: Number.POSITIVE_INFINITY,
  reached: undefined as Set<number> | undefined,
  isOn(id: number): boolean {
    if (++probe.steps > probe.mostSteps) throw new Error("The code ran away.");
    return id === probe.mutant;
  },
  reach(...ids: number[]): boolean {
    if (probe.reached) for (const id of ids) probe.reached.add(id);
    return true;
  },
};

/** The tests of a file, in one copy of the rules. */
export type Copy = (file: string) => Collected[];

/** Compiles the rules and their tests once. Each call of the result is a fresh copy, which no earlier mutant has touched. */
export async function compileSuite(code: Map<string, string>, testFiles: string[]): Promise<() => Copy> {
  const instrumented: Plugin = {
    name: "instrumented",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, ({ path }) => (code.has(path) ? { contents: code.get(path), loader: "ts" } : null)),
  };
  const loaders = testFiles.map((file) => `"${file}": () => require("./${file}")`);
  const { outputFiles, metafile } = await build({
    stdin: { contents: `"use strict"; module.exports = { ${loaders.join()} };`, resolveDir: RULES },
    bundle: true,
    packages: "external",
    format: "cjs",
    write: false,
    metafile: true,
    plugins: [instrumented],
    logLevel: "error",
  });
  const packages: Record<string, unknown> = {};
  for (const { path } of Object.values(metafile.outputs).flatMap(({ imports }) => imports)) {
    packages[path] ??= { ...(await import(path)), __esModule: true };
  }
  const evaluate = compileFunction(`"use strict";${outputFiles[0]?.text}`, ["module", "require", "probe"]);

  return () => {
    const { vitest, collect } = standIn();
    const module: { exports: Record<string, () => void> } = { exports: {} };
    evaluate(module, (name: string) => (name === "vitest" ? vitest : packages[name]), probe);
    const loaded: Record<string, Collected[]> = {};
    return (file) => {
      loaded[file] ??= collect(file, () => module.exports[file]?.());
      return loaded[file];
    };
  };
}
