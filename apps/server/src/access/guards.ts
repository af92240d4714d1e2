import { isIPv6 } from "node:net";
import { type Refused, refuse } from "@dweomer/events";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Peers } from "../stores/peers";
import { isSameKey, NO_SUCH_TABLE, WRONG_KEY } from "./keys";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const HOST_MEMORY_MS = 14 * 24 * HOUR_MS;

/** Each is for one address. */
export const RATES = {
  wrongKeysPerMinute: 20,
  guestTablesPerHour: 20,
  hostTablesPerHour: 500,
  readsPerTenSeconds: 600,
} as const;

const GUESSING = refuse("too-fast", "Too many wrong links have been tried from your address. Wait a minute.");
const READING = refuse("too-fast", `One link can ask for at most ${RATES.readsPerTenSeconds} things in ten seconds.`);

/** The limits that go by a client's address. Each answers with a refusal, or with nothing. */
export interface Guards {
  /** Counts an answer that means a wrong key. A right key is never held up, since table keys are too long to guess. */
  afterAnswer(address: string, answer: unknown): Promise<Refused | undefined>;
  /** Limits guesses at the host key. Call it before the key is checked. */
  beforeHosting(address: string, key: string): Promise<Refused | undefined>;
  beforeCreating(address: string, key: string): Promise<Refused | undefined>;
  /** It guards this node's own time, so each node counts for itself. */
  beforeReading(address: string, key: string): Promise<Refused | undefined>;
}

const pass = async (): Promise<undefined> => undefined;

export const NO_GUARDS: Guards = { afterAnswer: pass, beforeHosting: pass, beforeCreating: pass, beforeReading: pass };

/** One household has a whole /64 of IPv6 addresses to choose from. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [front = [], back = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...front, ...Array<string>(8 - front.length - back.length).fill("0"), ...back];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

export function createGuards(peers: Peers, hostKey: string, openHouse: boolean): Guards {
  const reads = new RateLimiterMemory({ points: RATES.readsPerTenSeconds, duration: 10 });
  const tally = (what: string, address: string, amount: number, spanMs: number): Promise<number> =>
    peers.tally(`${what}:${networkOf(address)}`, amount, spanMs);

  return {
    async afterAnswer(address, answer) {
      if (answer !== WRONG_KEY && answer !== NO_SUCH_TABLE) return undefined;
      return (await tally("wrong-keys", address, 1, MINUTE_MS)) > RATES.wrongKeysPerMinute ? GUESSING : undefined;
    },
    // A person may choose the host key, and choose badly. So past the limit a right guess looks like a wrong one,
    // except from an address that the host has already used.
    async beforeHosting(address, key) {
      if (key === "") return undefined;
      const right = isSameKey(key, hostKey);
      if (right && (await tally("host", address, 0, HOST_MEMORY_MS)) > 0) return undefined;
      if ((await tally("host-keys", address, right ? 0 : 1, MINUTE_MS)) > RATES.wrongKeysPerMinute) return GUESSING;
      if (right) await tally("host", address, 1, HOST_MEMORY_MS);
      return undefined;
    },
    async beforeCreating(address, key) {
      const isHost = isSameKey(key, hostKey);
      if (!isHost && !openHouse) return undefined;
      const limit = isHost ? RATES.hostTablesPerHour : RATES.guestTablesPerHour;
      if ((await tally(isHost ? "host-tables" : "guest-tables", address, 1, HOUR_MS)) <= limit) return undefined;
      return refuse("too-fast", `At most ${limit} tables can be made from one address in an hour.`);
    },
    async beforeReading(address, key) {
      const { consumedPoints } = await reads.penalty(`${networkOf(address)} ${key.slice(0, 64)}`);
      return consumedPoints > reads.points ? READING : undefined;
    },
  };
}
