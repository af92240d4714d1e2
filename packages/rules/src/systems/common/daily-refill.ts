import { DAWN, DAY, nextTimeOfDay } from "@dweomer/events";
import { z } from "zod";
import { nightDayOf } from "../../engine/state/nights";
import { present } from "../../engine/state/present";
import type { Actor } from "../../engine/system/actor";
import type { Due } from "../../engine/system/deeds";

// SR1, MC1: a pool refills at dawn or when a night becomes full, once in each noon-to-noon day (C7).

export const refilled = z.object({ type: z.literal("refilled"), day: z.int() });

export interface Refills {
  /** The latest day that has had its refill. */
  refilledDay?: number;
}

type Refilling = Actor<Refills | null, z.infer<typeof refilled>>;

function refilledDayOf({ memory }: Refilling): number {
  return memory?.refilledDay ?? -Infinity;
}

function refill(actor: Refilling, pool: string, day: number, why: string): void {
  actor.note({ type: "refilled", day });
  actor.restore(pool, Infinity, why);
}

export function dawnDue(actor: Refilling, pool: string, since: number): Due {
  const at = Math.max(nextTimeOfDay(since, DAWN), (refilledDayOf(actor) + 1) * DAY + DAWN);
  return { at, happen: () => refill(actor, pool, nightDayOf(at), "dawn") };
}

export function refillForNight(actor: Refilling, pool: string, firstToday: boolean): void {
  const { day } = present(actor.night, "night");
  if (firstToday && day > refilledDayOf(actor)) refill(actor, pool, day, "a full night");
}
