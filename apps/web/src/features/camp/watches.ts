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

export interface Night {
  /** How long after making camp the sleeper has had a full one. */
  fullAfter: number;
  /** The spells of sleep that came to nothing, because a long watch followed too soon. */
  lost: { from: number; minutes: number }[];
}

/** C7: what one camper's watches make of their night. Watches that touch or overlap are one break. */
export function nightOf(watches: Watch[], breakMinutes: number): Night {
  const lost: Night["lost"] = [];
  let [began, slept, wokeAt, liesDown] = [0, 0, 0, 0];
  for (const { from, minutes } of watches.toSorted((one, other) => one.from - other.from)) {
    if (from > liesDown) {
      if (slept + from - liesDown >= NIGHT_MINUTES) break;
      slept += from - liesDown;
      wokeAt = from;
    }
    liesDown = Math.max(liesDown, from + minutes);
    if (slept > 0 && liesDown - wokeAt >= breakMinutes) {
      lost.push({ from: began, minutes: wokeAt - began });
      slept = 0;
    }
    if (slept === 0) began = liesDown;
  }
  return { fullAfter: liesDown + NIGHT_MINUTES - slept, lost };
}

export function lastWatchEnds(watches: Watch[]): number {
  return Math.max(0, ...watches.map(({ from, minutes }) => from + minutes));
}
