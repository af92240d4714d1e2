import { z } from "zod";
import { without } from "../../engine/state/records";
import type { Actor } from "../../engine/system/actor";
import type { Caster } from "../../engine/system/caster";

export interface Memory {
  /** MS9: hit points burned in a round of combat, whose system shock waits for that round to end. */
  shock?: { round: number; burned: number };
  /** MS10: how far the night that began at `began` has come. */
  night?: { began: number; hours: number; restored: number };
  /** MS12: present for as long as missed days are being counted. */
  lapse?: Lapse;
  /** By spell, the checks rolled so far: the one passed in learning (MS15), or those failed in relearning (MS14). */
  checks: Record<string, number>;
  /** MS15: time at the books on the calendar day of the latest study. */
  studied?: { day: number; seconds: number };
}

export interface Lapse {
  missedDays: number;
  nextMissAt: number;
  reviewedSeconds: number;
}

export const facts = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hour-slept"), began: z.int(), hours: z.int(), restored: z.int() }),
  z.object({ type: z.literal("days-missed"), missedDays: z.int(), nextMissAt: z.int() }),
  z.object({ type: z.literal("reviewed"), seconds: z.int() }),
  z.object({ type: z.literal("caught-up") }),
  z.object({ type: z.literal("shock-deferred"), round: z.int(), burned: z.int() }),
  z.object({ type: z.literal("shock-faced") }),
  z.object({ type: z.literal("sat"), day: z.int(), seconds: z.int() }),
  z.object({ type: z.literal("checked"), spell: z.string() }),
  z.object({ type: z.literal("checks-cleared"), spell: z.string() }),
]);
export type Noted = z.infer<typeof facts>;

export type Mage = Caster<Memory>;
export type ActingMage = Actor<Memory, Noted>;

export function checksOn({ checks }: Memory, spell: string): number {
  return checks[spell] ?? 0;
}

export function secondsStudiedOn({ studied }: Memory, day: number): number {
  return studied?.day === day ? studied.seconds : 0;
}

export function evolve(memory: Memory, fact: Noted): Memory {
  const { lapse } = memory;
  switch (fact.type) {
    case "hour-slept":
      return { ...memory, night: { began: fact.began, hours: fact.hours, restored: fact.restored } };
    case "days-missed": {
      const { missedDays, nextMissAt } = fact;
      return { ...memory, lapse: { missedDays, nextMissAt, reviewedSeconds: lapse?.reviewedSeconds ?? 0 } };
    }
    case "reviewed":
      return { ...memory, lapse: lapse && { ...lapse, reviewedSeconds: lapse.reviewedSeconds + fact.seconds } };
    case "shock-deferred":
      return { ...memory, shock: { round: fact.round, burned: fact.burned } };
    case "shock-faced":
      return { ...memory, shock: undefined };
    case "caught-up":
      return { ...memory, lapse: undefined };
    case "sat":
      return { ...memory, studied: { day: fact.day, seconds: secondsStudiedOn(memory, fact.day) + fact.seconds } };
    case "checked":
      return { ...memory, checks: { ...memory.checks, [fact.spell]: checksOn(memory, fact.spell) + 1 } };
    case "checks-cleared":
      return { ...memory, checks: without(memory.checks, fact.spell) };
  }
}
