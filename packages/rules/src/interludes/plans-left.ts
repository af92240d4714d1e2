import type { Prose } from "@dweomer/events";

/** The end of a queue that a downtime had no time for. */
export interface PlansLeft {
  plans: number;
  /** What remains of the first, if it is a pastime that was cut short. */
  days?: number;
}

export function plansLeftText({ plans, days }: PlansLeft): string {
  const rest = days ? ` (${days} more ${days === 1 ? "day" : "days"} of the one in hand)` : "";
  return `has ${plans} ${plans === 1 ? "plan" : "plans"} left${rest}`;
}

const CLAUSE = /(?<!days? )\bhas (\d+) plans? left(?: \((\d+) more)?/;

/** Reads that clause back from a downtime's line, where each character's sentence begins with their name. */
export function readPlansLeft(prose: Prose, name: string): PlansLeft {
  let subject: string | undefined;
  for (const piece of prose) {
    if (typeof piece === "object" && "name" in piece) subject = piece.name;
    const [, plans, days] = (typeof piece === "string" && subject === name && CLAUSE.exec(piece)) || [];
    if (plans) return { plans: Number(plans), days: days ? Number(days) : undefined };
  }
  return { plans: 0 };
}
