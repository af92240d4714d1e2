import { DAY, dayOf, HOUR } from "@dweomer/events/clock";

export type Unit = "days" | "weeks" | "day" | "plans";

/** How many days a downtime is asked for. One that begins at night sleeps first, and counts from that morning. */
export function daysOf(unit: Unit, count: number, clock: number): number | undefined {
  const firstDay = dayOf(clock + DAY - 22 * HOUR);
  return { days: count, weeks: 7 * count, day: count - firstDay, plans: undefined }[unit];
}
