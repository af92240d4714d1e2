import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Runs a program to its end, passing signals on. If it fails or is stopped, so is this process. */
export async function run(program, args, env = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, ...env },
    // On Windows, npm and the programs that it installs are batch files.
    shell: process.platform === "win32",
  });
  let stopped = false;
  const passOn = (signal) => {
    stopped = true;
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  const [code] = await once(child, "exit");
  for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  if (stopped || code !== 0) process.exit(code ?? 1);
}
