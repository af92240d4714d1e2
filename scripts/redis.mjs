import which from "which";
import { canInstall, install } from "./debian.mjs";

/** The tests start `redis-server` themselves, so it only has to be on PATH. */
export async function ensureRedis() {
  if (which.sync("redis-server", { nothrow: true })) return;
  if (canInstall()) return install("redis-server");
  const command = process.platform === "darwin" ? "brew install redis" : "sudo apt-get install redis-server";
  console.error(`The tests need Redis 7 or later. Install it, then run them again: ${command}`);
  process.exit(1);
}
