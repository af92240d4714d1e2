import { defineConfig } from "vitest/config";

const FOLDERS = "{packages/*/src,apps/*/src,examples,scripts}";
/** Tests that run the server as a program, wait for a failover or play long. `npm run check` leaves them out. */
const SLOW = `${FOLDERS}/**/*.slow.test.ts`;

export default defineConfig({
  test: {
    // Tests wait on conditions, so a long limit costs nothing and keeps a busy machine from failing them.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Importing the rules takes longer than most files' tests, so files share their modules. None may mock one.
    isolate: false,
    // Vitest would keep one core for itself, which on two leaves a single worker.
    maxWorkers: "100%",
    restoreMocks: true,
    allowOnly: false,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      { extends: true, test: { name: "unit", include: [`${FOLDERS}/**/*.test.ts`], exclude: [SLOW] } },
      { extends: true, test: { name: "slow", include: [SLOW] } },
    ],
  },
});
