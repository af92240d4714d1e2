import { defineConfig } from "vitest/config";

// Apart from the other tests, because installing nginx would start a web server on the machine.
export default defineConfig({
  test: { root: import.meta.dirname, testTimeout: 120_000, expect: { poll: { timeout: 20_000 } } },
});
