import { setTimeout as pause } from "node:timers/promises";
import { ErrorReply } from "redis";
import { coalesce } from "../coalesce";
import { CannotSave, StoreUnavailable } from "../store";
import type { Primaries } from "./primaries";
import type { SendOptions } from "./primary";
import { PROBE } from "./scripts";

/** A cluster answers with one of these, and runs nothing, when the key's slot has moved or is moving. */
const REDIRECTED = /^(MOVED|ASK|TRYAGAIN)/;
const REDIRECTS = 20;
const REDIRECT_MS = 100;

const FULL = "The host's Redis is full, so nothing can be saved until there is room.";

/** Sends each command to the primary that holds its key. */
export interface Router {
  /** Rejects at once while that primary is away. Nothing is queued, and nothing that may have run is sent again. */
  send<Reply>(key: string, command: string[], options?: SendOptions): Promise<Reply>;
  /** Rejects unless some primary takes a write. A missing primary is missing for every node, and others' tables go on. */
  checkWritable(): Promise<void>;
  /** Finishes the writes that were begun. */
  close(): Promise<void>;
}

function unavailable(cause?: unknown): StoreUnavailable {
  return new StoreUnavailable("Redis cannot be used just now.", { cause });
}

export function createRouter(primaries: Primaries): Router {
  const pending = new Set<Promise<unknown>>();

  async function deliver(key: string, command: string[], options?: SendOptions): Promise<unknown> {
    for (let redirects = 0; redirects < REDIRECTS; redirects++) {
      const primary = primaries.of(key);
      if (!primary) {
        // The slot may have had no primary at all when the cluster was last asked.
        primaries.refresh();
        break;
      }
      try {
        return await primary.send(command, options);
      } catch (error) {
        if (!primary.link.isOpen()) throw unavailable(error);
        if (!(error instanceof ErrorReply)) throw error;
        if (error.message.startsWith("OOM")) throw new CannotSave(FULL, { cause: error });
        if (!REDIRECTED.test(error.message)) throw error;
        primaries.refresh();
        await pause(REDIRECT_MS);
      }
    }
    throw unavailable();
  }

  return {
    send<Reply>(key: string, command: string[], options?: SendOptions) {
      const reply = deliver(key, command, options).finally(() => pending.delete(reply));
      pending.add(reply);
      return reply as Promise<Reply>;
    },
    checkWritable: coalesce(async () => {
      const probes = primaries.all().map((primary) => primary.probe(PROBE));
      await Promise.any(probes).catch((error) => Promise.reject(unavailable(error)));
    }),
    async close() {
      // One write may be several commands, each sent when the last is answered.
      while (pending.size > 0) await Promise.allSettled(pending).then(() => pause(0));
      primaries.close();
    },
  };
}
