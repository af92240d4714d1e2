import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const RULES = fileURLToPath(new URL("../../packages/rules/src", import.meta.url));

export interface Source {
  /** Within `RULES`, with forward slashes. */
  path: string;
  content: string;
}

export function sourcesOfRules(matching: RegExp): Source[] {
  return readdirSync(RULES, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && matching.test(path))
    .sort()
    .map((path) => ({ path, content: readFileSync(join(RULES, path), "utf8") }));
}

export const testsOfRules = (): Source[] => sourcesOfRules(/\.test\.ts$/);
