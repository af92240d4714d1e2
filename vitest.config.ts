import { defineConfig } from "vitest/config";

const WORKSPACES = ["packages/events", "packages/rules", "apps/server", "apps/web", "examples", "scripts"];

export default defineConfig({
  test: {
    // Tests wait on conditions, so a long limit costs nothing and keeps a busy machine from failing them.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Importing the rules takes longer than most files' tests, so files share their modules. None may mock one.
    isolate: false,
    restoreMocks: true,
    allowOnly: false,
    expect: { poll: { timeout: 20_000 } },
    projects: WORKSPACES.map((root) => ({ extends: true, root, test: { name: root } })),
  },
});
