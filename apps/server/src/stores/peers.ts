import type { Presence } from "@dweomer/events";
import { RateLimiterMemory } from "rate-limiter-flexible";

/** Shared presence lapses after this long, so a node shares it again with every heartbeat. */
export const PRESENCE_LIFE_MS = 20_000;

/** Only a hint to look in the store. It may be late, repeated or lost. */
export interface News {
  table: string;
  /** `moved`: it has new entries. `revoked`: a key is gone, or the table is. `presence`: someone came or went. */
  kind: "moved" | "revoked" | "presence";
}

/** The other nodes on the same store. */
export interface Peers {
  /** Hears what they do, and never what this node does. Their stores send the news with each write. */
  listen(hear: (news: News) => void): void;
  /** Says who is at a table through this node. Answers with the same for each other node that has anyone there. */
  sharePresence(table: string, here: Presence, lifeMs?: number): Promise<Presence[]>;
  /** Adds to a count that all nodes keep together, and answers with it. It ends `spanMs` after its first addition. */
  tally(name: string, amount: number, spanMs: number): Promise<number>;
}

/** For a store that has one node. */
export function noPeers(): Peers {
  const counts = new RateLimiterMemory({ points: 0, duration: 0 });
  return {
    listen: () => undefined,
    sharePresence: async () => [],
    async tally(name, amount, spanMs) {
      const count = amount === 0 ? counts.get(name) : counts.penalty(name, amount, { customDuration: spanMs / 1_000 });
      return (await count)?.consumedPoints ?? 0;
    },
  };
}
