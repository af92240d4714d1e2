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

const CLAUSE = /(?<!days? )\b(?:has|have) (\d+) plans? left(?: \((\d+) more)?/;
const BETWEEN_NAMES = /^(,| and) $/;

/** Reads that clause back from a downtime's line, where each sentence begins with the names of those it is about. */
export function readPlansLeft(prose: Prose, name: string): PlansLeft {
  let isSubject = false;
  for (const [place, piece] of prose.entries()) {
    if (typeof piece === "object" && "name" in piece) {
      isSubject = piece.name === name || (isSubject && BETWEEN_NAMES.test(String(prose[place - 1])));
    }
    const [, plans, days] = (typeof piece === "string" && isSubject && CLAUSE.exec(piece)) || [];
    if (plans) return { plans: Number(plans), days: days ? Number(days) : undefined };
  }
  return { plans: 0 };
}
