import type { Me } from "@dweomer/events";
import { isRefused, type Refused } from "@dweomer/events/refusal";
import { tableApi } from "./api";
import { markDead } from "./stored-keys";

/** Whether the server has turned a key down, and has not just failed to answer. */
export function isDead(answer?: Me | Refused): boolean {
  return isRefused(answer) && ["forbidden", "not-found"].includes(answer.refusal.code);
}

/** Asks what a key opens, and keeps the stored keys true to the answer. */
export async function checkKey(table: string, key: string): Promise<Me | Refused> {
  const answer = await tableApi(table, key).get<Me>("me");
  if (isDead(answer)) markDead(table, key);
  return answer;
}
