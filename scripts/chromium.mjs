import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { canInstall, install } from "./debian.mjs";
import { run } from "./programs.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser for the tests: the one named by DWEOMER_CHROMIUM, one on PATH, or Playwright's own. */
export function findChromium() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return process.env.DWEOMER_CHROMIUM || onPath || [chromium.executablePath()].find(existsSync);
}

export async function ensureChromium() {
  if (findChromium()) return;
  // Where there are snaps, the package is only a pointer to one.
  if (canInstall() && !which.sync("snap", { nothrow: true })) return install("chromium");
  console.log("No Chromium was found, so Playwright's is being installed.");
  await run("playwright", ["install", "chromium"]);
}
