import type { Pool } from "./character";

/** How far paying this much lowers a pool's figure. It is negative for a pool that rises. */
export function usedUp({ rises }: Pool, amount: number): number {
  return rises ? -amount : amount;
}

/** How much a pool can still pay: down to `floor` or, if it rises, up to its max. */
export function payable({ now, max, rises }: Pool, floor = 0): number {
  return rises ? max - now : now - floor;
}

/** How much can be given back to a pool. */
export function returnable({ now, max, rises }: Pool): number {
  return rises ? now : max - now;
}
