import type { Presence } from "@dweomer/events";
import { RateLimiterMemory } from "rate-limiter-flexible";

/** Shared presence lapses after this long, so a node shares it again with every heartbeat. */
export const PRESENCE_LIFE_MS = 20_000;

/**
 * What has happened to a table. The first three are only hints to look in the store, and may be late, repeated or lost.
 * - `moved`: it has new entries.
 * - `revoked`: a key is gone, or the table is.
 * - `presence`: someone came or went.
 * - `replaced`: another server now holds it, whose log may differ. This comes before any call reaches that server.
 */
export type News = "moved" | "revoked" | "presence" | "replaced";

/** The other nodes on the same store. */
export interface Peers {
  /** Hears what they do at one table, and never what this node does. Answers with the function that unsubscribes. */
  subscribe(table: string, hear: (news: News) => void): () => void;
  /** Says who is at a table through this node. Answers with the same for each other node that has anyone there. */
  sharePresence(table: string, here: Presence, lifeMs?: number): Promise<Presence[]>;
  /** Adds to a count that all nodes keep together, and answers with it. It ends `spanMs` after its first addition. */
  tally(name: string, amount: number, spanMs: number): Promise<number>;
}

/** For a store that has one node. */
export function noPeers(): Peers {
  const counts = new RateLimiterMemory({ points: 0, duration: 0 });
  return {
    subscribe: () => () => undefined,
    sharePresence: async () => [],
    async tally(name, amount, spanMs) {
      const count = amount === 0 ? counts.get(name) : counts.penalty(name, amount, { customDuration: spanMs / 1_000 });
      return (await count)?.consumedPoints ?? 0;
    },
  };
}
