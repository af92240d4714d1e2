import type { Pastime, Plan, ToldLine } from "@dweomer/events";
import { readPlansLeft } from "@dweomer/rules/interludes/plans-left";
import { notebook } from "../dm/notebook";

export const PASTIME_TITLES: Record<Pastime, string> = {
  travel: "Travel",
  rest: "Rest",
  "bed-rest": "Bed rest",
  other: "Something else",
};

export interface Queued {
  key: string;
  title: string;
  plan: Plan;
}

/** By character. */
export type Queues = Record<string, Queued[]>;

/** The queues as the DM last left them, and the entry in which they were played, if they were. */
export const keptPlans = notebook<{ queues: Queues; playedIn?: number }>("plans");

/** What a downtime's line says is left of a queue. All of it is, if the line has been undone. */
export function leftOf(queue: Queued[], name: string, { undone, prose }: ToldLine): Queued[] {
  if (undone) return queue;
  const { plans, days } = readPlansLeft(prose, name);
  return queue
    .slice(Math.max(0, queue.length - plans))
    .map((queued, place) =>
      place === 0 && days && queued.plan.plan !== "study" ? { ...queued, plan: { ...queued.plan, days } } : queued,
    );
}
