import { defineConfig } from "@playwright/test";
import { HOST_NAME } from "./e2e/support/server";
import { findChromium } from "./scripts/chromium.mjs";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    // Recording a trace slows every test by a third, so ask for one with `--trace on`.
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`, "--no-proxy-server"],
    },
  },
});
