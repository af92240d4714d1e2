import { DAY, HOUR } from "@dweomer/events";
import type { Night } from "./character";

export const FULL_NIGHT_HOURS = 8;

/** Nights are counted by noon-to-noon days, so that one which begins after midnight is still tonight's (C7). */
export function nightDayOf(clock: number): number {
  return Math.floor((clock + 12 * HOUR) / DAY);
}

/** When a night will hold this much sleep, if the present sleep goes on. */
export function whenSlept(night: Night, seconds: number): number {
  return night.since + seconds - night.sleptSeconds;
}
