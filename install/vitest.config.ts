import { defineConfig } from "vitest/config";

// Apart from the other tests, because these build the checkout and fetch packages.
export default defineConfig({
  test: { root: import.meta.dirname, allowOnly: false, testTimeout: 900_000, hookTimeout: 900_000 },
});
