import type { Effect } from "./character";

/** C12: whether an effect stops a character from acting. The character may be in the state, or in a view. */
export function isStopped({ effects }: { effects: Record<string, Pick<Effect, "stops">> }): boolean {
  return Object.values(effects).some(({ stops }) => stops);
}
