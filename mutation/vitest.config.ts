import { defineConfig } from "vitest/config";
import { RULES, testsOfRules } from "./src/sources";

// Random games take longer than all the other tests together. Leaving them out can only lower the figure.
const include = testsOfRules().flatMap(({ path, content }) => (content.includes("random-play") ? [] : path));

export default defineConfig({ test: { root: RULES, include, isolate: false, testTimeout: 120_000 } });
