import { type ChildProcess, spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { Reading } from "./servers/probe";

export interface Running {
  url: string;
  read(): Promise<Reading>;
  stop(): Promise<void>;
}

const ROUTINE_LOG = '{"level":30,';

const children = new Set<ChildProcess>();
const scratch = mkdtempSync(join(tmpdir(), "dweomer-bench-"));

process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

export function scratchFolder(): string {
  return mkdtempSync(join(scratch, "data-"));
}

export function builtFile(name: string): string {
  return fileURLToPath(new URL(`../dist/${name}.cjs`, import.meta.url));
}

/** Waits for the line which shows that a program is ready. The program ends with the benchmark at the latest. */
export async function whenReady(child: ChildProcess, ready: RegExp): Promise<RegExpMatchArray> {
  children.add(child.once("exit", () => children.delete(child)));
  for await (const line of createInterface(child.stdout as Readable)) {
    const match = line.match(ready);
    if (!match) continue;
    child.stdout?.resume();
    return match;
  }
  throw new Error(`${child.spawnargs.join(" ")} ended before it was ready.`);
}

/** A Node server in a process of its own, with the probe inside. */
export async function startServer(program: string[], variables: Record<string, string> = {}): Promise<Running> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("DWEOMER_"));
  const child = spawn(process.execPath, ["--require", builtFile("probe"), ...program], {
    env: { ...Object.fromEntries(inherited), NODE_ENV: "production", ...variables },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  createInterface(child.stderr as Readable).on("line", (line) => {
    if (!line.startsWith(ROUTINE_LOG)) console.error(line);
  });
  const exited = once(child, "exit");
  const [, port] = await whenReady(child, /http:\/\/localhost:(\d+)\//);
  return {
    url: `http://127.0.0.1:${port}`,
    async read() {
      child.send("read");
      // Colyseus has messages of its own for whoever started it.
      for await (const [message] of on(child, "message", { close: ["exit"] }))
        if (message.cpuMicroseconds) return message;
      throw new Error(`${program.join(" ")} has ended.`);
    },
    async stop() {
      child.disconnect();
      await exited;
    },
  };
}
