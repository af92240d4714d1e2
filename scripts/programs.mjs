import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const DOT_MS = 2_000;

/**
 * @typedef {object} Options
 * @property {NodeJS.ProcessEnv} [env]
 * @property {string} [progress] Shown with a growing row of dots, in place of the program's output unless it fails.
 */

/**
 * @param {import("node:child_process").ChildProcess} child
 * @param {string} progress
 */
function showProgress(child, progress) {
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
  process.stderr.write(`${progress}...`);
  const dots = setInterval(() => process.stderr.write("."), DOT_MS);
  child.on("close", (code) => {
    clearInterval(dots);
    console.error(code === 0 ? " done" : ` failed\n${Buffer.concat(output)}`);
  });
}

/**
 * Runs a program to its end, and gives its exit code. A signal is passed on, and then stops this process too.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} options
 * @returns {Promise<number>}
 */
export async function attempt(program, args, { env, progress } = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    stdio: progress ? ["ignore", "pipe", "pipe"] : "inherit",
    env: { ...process.env, ...env },
    // On Windows, npm and the programs that it installs are batch files.
    shell: process.platform === "win32",
  });
  if (progress) showProgress(child, progress);
  let stopped = false;
  const passOn = (/** @type {NodeJS.Signals} */ signal) => {
    stopped = true;
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  const [code] = await once(child, "close");
  for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  if (stopped) process.exit(code || 1);
  return code ?? 1;
}

/**
 * As `attempt`, but if the program fails, so does this process.
 * @param {Parameters<typeof attempt>} call
 */
export async function run(...call) {
  const code = await attempt(...call);
  if (code !== 0) process.exit(code);
}
