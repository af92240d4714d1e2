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
  }),
  event("effect.timed", { ...effect, endsAt: z.int() }),
  event("effect.ended", effect),
] as const;
