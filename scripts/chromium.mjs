import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { run } from "./programs.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser for the tests: the one named by DWEOMER_CHROMIUM, one on PATH, or Playwright's own. */
export function findChromium() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return process.env.DWEOMER_CHROMIUM || onPath || [chromium.executablePath()].find(existsSync);
}

export async function ensureChromium() {
  if (findChromium()) return;
  const rootOnDebian = existsSync("/etc/debian_version") && !which.sync("snap", { nothrow: true }) && !process.getuid();
  console.log(`No Chromium was found, so ${rootOnDebian ? "Debian's" : "Playwright's"} is being installed.`);
  if (!rootOnDebian) return run("playwright", ["install", "chromium"]);
  await run("apt-get", ["update"]);
  await run("apt-get", ["install", "--yes", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
}
