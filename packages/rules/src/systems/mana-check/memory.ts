import { z } from "zod";
import { type Refills, refilled } from "../common/daily-refill";

/** Null until the first refill. */
export type Memory = Refills | null;

export const facts = z.discriminatedUnion("type", [z.object({ type: z.literal("miscast"), row: z.int() }), refilled]);
export type Noted = z.infer<typeof facts>;

export function evolve(memory: Memory, fact: Noted): Memory {
  return fact.type === "refilled" ? { refilledDay: fact.day } : memory;
}
