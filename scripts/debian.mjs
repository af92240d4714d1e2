import { existsSync } from "node:fs";
import { run } from "./programs.mjs";

export function canInstall() {
  return existsSync("/etc/debian_version") && process.getuid() === 0;
}

export async function install(name) {
  console.log(`The tests need ${name}, so the system's package is being installed.`);
  await run("apt-get", ["update"]);
  await run("apt-get", ["install", "--yes", name], { DEBIAN_FRONTEND: "noninteractive" });
}
