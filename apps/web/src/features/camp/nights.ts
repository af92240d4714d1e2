import { DAWN, HOUR, nextTimeOfDay } from "@dweomer/events/clock";

const NIGHT = 8 * HOUR;

/** The dawns of the nights, 22:00 to 06:00, of which a span takes at least half. */
export function nightsCrossed(from: number, until: number): number[] {
  const dawns: number[] = [];
  for (let dawn = nextTimeOfDay(from, DAWN); dawn - NIGHT < until; dawn = nextTimeOfDay(dawn, DAWN)) {
    if (Math.min(dawn, until) - Math.max(dawn - NIGHT, from) >= NIGHT / 2) dawns.push(dawn);
  }
  return dawns;
}
