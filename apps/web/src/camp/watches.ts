import type { CommandOf } from "@dweomer/events";

export type Watch = NonNullable<CommandOf<"camp">["watches"]>[number];

export const NIGHT_MINUTES = 8 * 60;
export const STEP_MINUTES = 30;

/**
 * Even shifts, long enough that the first and the last leave a full night unbroken (C7). Casters get those two, since
 * they alone lose by a broken one.
 */
export function sharedWatches(campers: { id: string; casts: boolean }[]): Watch[] {
  const [first, last, ...middle] = campers.toSorted((one, other) => Number(other.casts) - Number(one.casts));
  if (!first || !last) return [];
  // In a large party, fewer watches spare the casters altogether.
  const others = middle.filter(({ casts }) => !casts);
  const order = [first, ...(others.length > 0 ? others.slice(0, 3) : middle.slice(0, 1)), last];
  const minutes = Math.ceil(NIGHT_MINUTES / (order.length - 1) / STEP_MINUTES) * STEP_MINUTES;
  return order.map(({ id }, place) => ({ character: id, from: place * minutes, minutes }));
}

export function breaksNight({ from, minutes }: Watch, breakMinutes: number): boolean {
  return from > 0 && from < NIGHT_MINUTES && minutes >= breakMinutes;
}

/** How long after making camp a sleeper has had a full night. */
export function fullAfter(watch: Watch | undefined, breakMinutes: number): number {
  if (!watch || watch.from >= NIGHT_MINUTES) return NIGHT_MINUTES;
  return (breaksNight(watch, breakMinutes) ? watch.from : 0) + watch.minutes + NIGHT_MINUTES;
}

export function lastWatchEnds(watches: Watch[]): number {
  return Math.max(0, ...watches.map(({ from, minutes }) => from + minutes));
}
