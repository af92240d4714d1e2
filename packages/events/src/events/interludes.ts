import { z } from "zod";
import { character, event, prose } from "./fields";

const camp = z.object({
  began: z.int(),
  /** Absent if it lasts until everyone has had a full night. */
  ends: z.int().optional(),
  restful: z.boolean(),
  characters: z.array(z.string()),
  watches: z.array(z.object({ character: z.string(), from: z.int(), until: z.int() })),
});
export type Camp = z.infer<typeof camp>;

export const interludeEvents = [
  event("camp.made", { camp }),
  event("camp.ambushed", {}),
  event("camp.resumed", {}),
  event("camp.struck", {}),
  event("downtime.began", {}),
] as const;

/** How a character spent part of a downtime, or why a plan came to nothing. `told` follows the name. */
export const planEvents = [event("plan.ended", { ...character, told: prose })] as const;
