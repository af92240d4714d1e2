import type { Slot } from "@dweomer/events";
import { less } from "@dweomer/events";
import { z } from "zod";
import type { Actor } from "../../engine/system/actor";
import type { Caster } from "../../engine/system/caster";
import { slotSchema } from "./slot";

export interface Memory {
  /** What is prepared and not yet used. */
  rack: Slot[];
  /** The list last asked for, which the morning's routine prepares again. */
  list: Slot[];
  /** The part of that list which a preparing has yet to reach. */
  pending: Slot[];
  /** BL3: there has been a full night since the last preparing. */
  rested: boolean;
  /** BL5: present while mana is coming back. */
  count?: Count;
}

const count = z.object({ since: z.int(), returned: z.int(), max: z.int(), refillSeconds: z.int() });
/** `returned` points have come back since `since`, at the pace of `max` points in `refillSeconds`. */
export type Count = z.infer<typeof count>;

const slots = z.array(slotSchema);

export const facts = z.discriminatedUnion("type", [
  z.object({ type: z.literal("list-chosen"), list: slots, pending: slots }),
  z.object({ type: z.literal("rack-filled"), rack: slots, pending: slots }),
  z.object({ type: z.literal("slot-used"), slot: slotSchema }),
  z.object({ type: z.literal("rest-changed"), rested: z.boolean() }),
  z.object({ type: z.literal("mana-counted"), count: count.optional() }),
]);
export type Noted = z.infer<typeof facts>;

export type Preparer = Caster<Memory>;
export type ActingPreparer = Actor<Memory, Noted>;

/** A caster who has never prepared needs no night first. */
export const INITIAL: Memory = { rack: [], list: [], pending: [], rested: true };

export function evolve(memory: Memory, fact: Noted): Memory {
  switch (fact.type) {
    case "list-chosen":
      return { ...memory, list: fact.list, pending: fact.pending };
    case "rack-filled":
      return { ...memory, rack: fact.rack, pending: fact.pending };
    case "slot-used":
      return { ...memory, rack: less(memory.rack, [fact.slot]) };
    case "rest-changed":
      return { ...memory, rested: fact.rested };
    case "mana-counted":
      return { ...memory, count: fact.count };
  }
}
