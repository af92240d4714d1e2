import { defineConfig } from "vitest/config";

const WORKSPACES = ["packages/events", "packages/rules", "apps/server", "apps/web"];

export default defineConfig({
  test: {
    // Tests wait on conditions, so a long limit costs nothing and keeps a busy machine from failing them.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    projects: WORKSPACES.map((root) => ({ extends: true, root, test: { name: root } })),
  },
});
