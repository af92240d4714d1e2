import { setTimeout as pause } from "node:timers/promises";
import type { BaseLogger } from "pino";
import { ClientClosedError } from "redis";
import { StoreUnavailable } from "../store";
import { dial, type RedisClient } from "./client";
import { UnsafeRedis } from "./settings";

const ANSWER_MS = 3_000;
/** How many times over that wait is granted while something bulky is in flight. */
const BULKY_WAITS = 10;
const REDIAL_MS = 200;

export interface RedisConnection {
  /** Rejects at once while Redis is away. Nothing is queued, and nothing is sent twice. */
  send<Reply>(key: string, command: string[], bulky?: boolean): Promise<Reply>;
  close(): Promise<void>;
}

/** Rejects if Redis cannot be used now. After that it comes back by itself, checking the settings each time. */
export async function connect(url: string, logger: BaseLogger, hear: (text: string) => void): Promise<RedisConnection> {
  const pending = new Map<Promise<unknown>, { bulky: boolean }>();
  let client: RedisClient | undefined;
  let closed = false;

  async function open(known: string[]): Promise<RedisClient> {
    let dialled: RedisClient | undefined;
    dialled = await dial(url, known, { hear, broke: (error) => drop(dialled, error) });
    if (closed) dialled.hangUp();
    else client = dialled;
    return dialled;
  }

  function drop(broken: RedisClient | undefined, error: unknown): void {
    if (!broken || broken !== client) return;
    client = undefined;
    logger.error({ err: error }, "Redis is away. Commands are refused until it is back.");
    broken.hangUp();
    void redial(broken.primaries);
  }

  async function redial(known: string[]): Promise<void> {
    let complaint = "";
    while (!closed) {
      try {
        await open(known);
        return logger.info("Redis is back.");
      } catch (error) {
        if (error instanceof UnsafeRedis && error.message !== complaint) {
          complaint = error.message;
          logger.error(complaint);
        }
        await pause(REDIAL_MS);
      }
    }
  }

  async function send<Reply>(key: string, command: string[], bulky: boolean = false): Promise<Reply> {
    const used = client;
    if (!used) throw new StoreUnavailable();
    const reply = used.send(key, command);
    pending.set(reply, { bulky });
    let waits = 0;
    // The client would wait for ever on a silent connection. The immediate lets in a reply that is already here.
    const watch = setInterval(setImmediate, ANSWER_MS, () => {
      const excused = ++waits < BULKY_WAITS && [...pending.values()].some((each) => each.bulky);
      if (pending.has(reply) && !excused) drop(used, new Error("Redis did not answer in time."));
    });
    try {
      return (await reply) as Reply;
    } catch (error) {
      if (error instanceof ClientClosedError) drop(used, error);
      throw used === client ? error : new StoreUnavailable();
    } finally {
      clearInterval(watch);
      pending.delete(reply);
    }
  }

  const { unseenSettings } = await open([]).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof UnsafeRedis) throw error;
    throw new Error(`Redis at ${new URL(url).host} cannot be used (${error.message || error.code}).`);
  });
  if (unseenSettings.length > 0) logger.warn({ unseenSettings }, "Redis hides settings that decide if it loses data.");

  return {
    send,
    async close() {
      closed = true;
      // One write may be several commands, each sent when the last is answered.
      while (pending.size > 0) await Promise.allSettled(pending.keys()).then(() => pause(0));
      const last = client;
      client = undefined;
      last?.hangUp();
    },
  };
}
