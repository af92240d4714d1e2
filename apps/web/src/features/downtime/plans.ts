import type { Form, Pastime, Plan, View } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import { freshId } from "../../client/fresh-id";
import { storedNotes } from "../../client/stored-notes";
import { livingParty } from "../members/members";

export const PASTIME_TITLES: Record<Pastime, string> = {
  travel: "Travel",
  rest: "Rest",
  "bed-rest": "Bed rest",
  other: "Something else",
};

export interface Queued {
  key: string;
  plan: Plan;
}

/** By character. */
export type Queues = Record<string, Queued[]>;

/** What the DM last typed, and at what game time. It outlasts a closed dialog, and comes back with an undone downtime. */
export const draftPlans = storedNotes<{ clock: number; queues: Queues }>("plans");

export function queued(plan: Plan): Queued {
  return { key: freshId(), plan };
}

export function openingQueues(table: string, view: View): Queues {
  const draft = draftPlans.read(table);
  if (draft?.clock === view.clock) return draft.queues;
  return Object.fromEntries(livingParty(view).map(({ id, plans = [] }) => [id, plans.map(queued)]));
}

/** A study is named after the form of the sheet that would begin it: "Learn a spell: Haste". */
export function titleOf(plan: Plan, forms: Form[] = []): string {
  if (plan.plan !== "study") return PASTIME_TITLES[plan.plan];
  const order: Record<string, unknown> = plan;
  const agrees = ([name, value]: [string, unknown]): boolean =>
    order[name] === undefined || typeof value === "object" || order[name] === value;
  const form = forms.find(({ command }) => Object.entries(command).every(agrees));
  const given: unknown[] = [plan.spell, plan.scroll, ...Object.values(plan.values ?? {})];
  const [field] = form?.fields ?? [];
  const chosen = field?.kind === "choice" ? field.choices.find(({ value }) => given.includes(value)) : undefined;
  const title = form?.title ?? capitalised(plan.kind.replaceAll("-", " "));
  const subject = chosen?.label ?? plan.spell;
  return subject ? `${title}: ${subject}` : title;
}
