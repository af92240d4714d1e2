import { z } from "zod";
import { character, event } from "./fields";

const effect = { ...character, effect: z.string() };

export const effectEvents = [
  /** Without `endsAt` it lasts until it is ended or timed. `level` is kept while its dice are still to be rolled. */
  event("effect.began", {
    ...effect,
    name: z.string(),
    duration: z.string().optional(),
    endsAt: z.int().optional(),
    level: z.int().optional(),
    /** The share of those dice's duration that it lasts, if not all. */
    strength: z.number().optional(),
    /** In a fight, the count on which it began and will end. "last" is after every count. */
    count: z.union([z.int(), z.literal("last")]).optional(),
    /** The DM added it, and no spell of the character's. */
    byDm: z.boolean().optional(),
  }),
  event("effect.timed", { ...effect, endsAt: z.int() }),
  /** An `early` one was ended by someone, and did not run out. */
  event("effect.ended", { ...effect, early: z.boolean().optional() }),
] as const;
