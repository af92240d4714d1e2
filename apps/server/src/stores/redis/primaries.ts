import { setTimeout as pause } from "node:timers/promises";
import type { BaseLogger } from "pino";
import { coalesce } from "../coalesce";
import { openPrimary, type Primary } from "./primary";
import { UnsafeRedis } from "./settings";
import { probeKeyOf, readTopology } from "./topology";

const RETRY_MS = 200;

/** Keeps a checked connection to each primary. One that is lost is sought again, and holds up none of the others. */
export interface Primaries {
  /** Undefined while that key's primary is away. */
  of(key: string): Primary | undefined;
  all(): Primary[];
  /** Looks soon for any change of primaries or slots. */
  refresh(): void;
  /** The listener is called before any command can reach a new primary. */
  onChange(listener: () => void): void;
  close(): void;
}

function explain(url: string, error: unknown): Error {
  const { message, code } = error as NodeJS.ErrnoException;
  if (error instanceof UnsafeRedis) return new UnsafeRedis(`Redis at ${new URL(url).host} ${message}`);
  return new Error(`Redis at ${new URL(url).host} cannot be used (${message || code}).`);
}

/** Rejects if any primary is unsafe, or if none can be used now. */
export async function findPrimaries(seed: string, logger: BaseLogger): Promise<Primaries> {
  let topology = await readTopology(seed).catch((error) => Promise.reject(explain(seed, error)));
  const connected = new Map<string, Primary>();
  const connecting = new Set<string>();
  /** The last thing logged of each primary that is away, so that a long outage does not fill the log. */
  const complaints = new Map<string, string>();
  const listeners: (() => void)[] = [];
  let asked = 0;
  let closed = false;

  function changed(): void {
    for (const listener of listeners) listener();
  }

  function complain(url: string, { message }: Error): void {
    if (complaints.get(url) !== message) logger.error(`${message} Its tables wait until it is back.`);
    complaints.set(url, message);
  }

  async function connect(url: string): Promise<void> {
    let primary: Primary | undefined;
    function lost(reason: unknown): void {
      if (!primary) return;
      connected.delete(url);
      if (closed || !topology.primaries.includes(url)) return;
      complain(url, explain(url, reason));
      void refresh();
    }
    connecting.add(url);
    try {
      primary = await openPrimary(url, () => probeKeyOf(topology, url), lost);
    } catch (error) {
      throw explain(url, error);
    } finally {
      connecting.delete(url);
    }
    if (closed || !primary.link.isOpen() || !topology.primaries.includes(url)) return primary.link.close();
    connected.set(url, primary);
    primary.listener.on("sharded-channel-moved", refresh);
    changed();
    const redis = new URL(url).host;
    for (const warning of primary.warnings) logger.warn({ redis }, warning);
    if (complaints.delete(url)) logger.info({ redis }, "Redis is back.");
  }

  /** Asks the nodes in turn, since any one may be gone or out of date. Those in use are likeliest to know. */
  async function followCluster(): Promise<void> {
    const nodes = connected.size > 0 ? [...connected.keys()] : [seed, ...topology.nodes];
    topology = await readTopology(nodes[asked++ % nodes.length] ?? seed).catch(() => topology);
    for (const [url, { link }] of connected) if (!topology.primaries.includes(url)) link.close();
    changed();
  }

  const refresh: () => Promise<void> = coalesce(async () => {
    if (!closed && topology.nodes.length > 0) await followCluster();
    const missing = closed ? [] : topology.primaries.filter((url) => !connected.has(url));
    for (const url of missing) if (!connecting.has(url)) connect(url).catch((error) => complain(url, error));
    await pause(RETRY_MS, undefined, { ref: false });
    if (missing.length > 0) void refresh();
  });

  function close(): void {
    closed = true;
    for (const { link } of connected.values()) link.close();
  }

  const attempts = await Promise.allSettled(topology.primaries.map(connect));
  const failures = attempts.flatMap((attempt) => (attempt.status === "rejected" ? [attempt.reason] : []));
  const unsafe = failures.find((failure) => failure instanceof UnsafeRedis);
  if (unsafe || failures.length === attempts.length) {
    close();
    throw unsafe ?? failures[0];
  }
  if (connected.size < attempts.length) void refresh();

  return {
    of: (key) => connected.get(topology.primaryOf(key) ?? ""),
    all: () => [...connected.values()],
    refresh: () => void refresh(),
    onChange: (listener) => void listeners.push(listener),
    close,
  };
}
