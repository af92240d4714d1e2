// Behind `npm start`, `npm test`, `npm run build` and `npm run dev`. It runs before anything is installed.
import { statSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./programs.mjs";

process.env.TURBO_TELEMETRY_DISABLED = "1";
process.env.NEXT_TELEMETRY_DISABLED = "1";

function changedAt(file) {
  return statSync(join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

async function install() {
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  console.log("Installing Dweomer's dependencies…");
  // Inherited from a global npm command, these two would send the packages somewhere else.
  const local = { npm_config_global: undefined, npm_config_prefix: undefined };
  await run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], local);
}

function turbo(...tasks) {
  return run("turbo", ["run", ...tasks, "--output-logs=errors-only"]);
}

const tasks = {
  build: () => turbo("build"),
  async serve() {
    await turbo("build");
    // The server takes over this process, with its arguments and its signals. Paths start where npm was called.
    process.chdir(process.env.INIT_CWD ?? ".");
    await import("../apps/server/dist/dweomer.js");
  },
  dev: () => import("./dev.mjs"),
  async test() {
    await run("npm", ["run", "lint"]);
    await turbo("build", "typecheck");
    const { ensureRedis } = await import("./redis.mjs");
    await ensureRedis();
    await run("vitest", ["run"]);
    const { ensureChromium } = await import("./chromium.mjs");
    await ensureChromium();
    await run("playwright", ["test"]);
  },
};

await install();
await tasks[process.argv[2]]();
