import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "./process";

const SAFE = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];
const PATIENCE_MS = 50_000;

export interface RedisProcess {
  url: string;
  port: number;
  ask(...command: string[]): Promise<string>;
  signal(signal: NodeJS.Signals): void;
  kill(): Promise<void>;
  /** Again, on the same port and data. */
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** A real `redis-server` on loopback. Later settings beat the safe ones. */
export async function startRedis(...settings: string[]): Promise<RedisProcess> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "dweomer-redis-"));
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, ...SAFE, ...settings];
  let child: ReturnType<typeof spawn>;
  let exited: Promise<unknown>;

  const redis: RedisProcess = {
    url: `redis://127.0.0.1:${port}`,
    port,
    ask: async (...command) =>
      (await promisify(execFile)("redis-cli", ["-p", `${port}`, ...command], { maxBuffer: 2 ** 28 })).stdout.trim(),
    signal: (signal) => void child.kill(signal),
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
    async start() {
      child = spawn("redis-server", flags, { stdio: "ignore" });
      await once(child, "spawn");
      exited = once(child, "exit");
      await answers(redis, ["PING"], /PONG|NOAUTH/);
    },
    async remove() {
      await redis.kill();
      rmSync(folder, { recursive: true, maxRetries: 5 });
    },
  };
  await redis.start();
  return redis;
}

/** Waits until a command gets the wanted answer. */
export async function answers(redis: RedisProcess, command: string[], wanted: RegExp): Promise<void> {
  for (const began = Date.now(); ; await pause(50)) {
    const answer = await redis.ask(...command).catch(String);
    if (wanted.test(answer)) return;
    if (Date.now() - began > PATIENCE_MS) throw new Error(`Redis answered ${answer}`);
  }
}

/** Without full coverage a node calls its cluster "ok" before it has heard who holds each slot. */
export async function untilFormed(nodes: RedisProcess[]): Promise<void> {
  for (const node of nodes) await answers(node, ["CLUSTER", "INFO"], /cluster_state:ok.*cluster_slots_ok:16384/s);
}

/** Three primaries, each with a third of the slots. */
export async function startCluster(): Promise<RedisProcess[]> {
  const nodes: RedisProcess[] = [];
  for (const slots of ["0 5460", "5461 10922", "10923 16383"]) {
    const bus = `${await freePort()}`;
    const node = await startRedis(
      "--cluster-enabled",
      "yes",
      "--cluster-port",
      bus,
      "--cluster-require-full-coverage",
      "no",
    );
    await node.ask("CLUSTER", "ADDSLOTSRANGE", ...slots.split(" "));
    for (const other of nodes) await other.ask("CLUSTER", "MEET", "127.0.0.1", `${node.port}`, bus);
    nodes.push(node);
  }
  await untilFormed(nodes);
  return nodes;
}
