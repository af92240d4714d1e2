import { z } from "zod";
import { without } from "../../engine/state/records";
import type { Actor } from "../../engine/system/actor";
import type { Caster } from "../../engine/system/caster";
import type { Refills } from "../common/daily-refill";
import { refilled } from "../common/daily-refill";

const work = z.object({
  kind: z.enum(["copy", "convert", "imbue"]),
  scroll: z.string(),
  /** The daily charges of an item in the making. */
  charges: z.int().optional(),
  neededSeconds: z.int(),
  doneSeconds: z.int(),
});
/** SR8: scroll work that has been paid for and is not finished. */
export type Work = z.infer<typeof work>;

export interface Memory extends Refills {
  /** SR2: by cantrip, the targets that are this caster's own. The rest follow the tables. */
  targets: Record<string, number>;
  /** SR6: the max spirit that conversions took. */
  converted: number;
  /** By `workKey`. */
  works: Record<string, Work>;
  /** SR5: the ids of the scrolls that he has copied. */
  copied?: string[];
  /** SR7: the midnight at which spent charges return. */
  rechargeAt?: number;
}

export const facts = z.discriminatedUnion("type", [
  z.object({ type: z.literal("target-set"), cantrip: z.string(), target: z.int() }),
  z.object({ type: z.literal("spirit-converted"), total: z.int() }),
  z.object({ type: z.literal("worked"), work }),
  z.object({ type: z.literal("work-closed"), key: z.string() }),
  z.object({ type: z.literal("recharge-set"), at: z.int().optional() }),
  z.object({ type: z.literal("copied"), scrolls: z.array(z.string()) }),
  refilled,
  z.object({ type: z.enum(["mishap", "boon"]), row: z.int() }),
]);
export type Noted = z.infer<typeof facts>;

export type Adept = Caster<Memory>;
export type ActingAdept = Actor<Memory, Noted>;

export function workKey({ kind, scroll }: { kind: string; scroll?: string }): string {
  return `${kind}:${scroll}`;
}

export function evolve(memory: Memory, fact: Noted): Memory {
  switch (fact.type) {
    case "target-set":
      return { ...memory, targets: { ...memory.targets, [fact.cantrip]: fact.target } };
    case "spirit-converted":
      return { ...memory, converted: fact.total };
    case "worked":
      return { ...memory, works: { ...memory.works, [workKey(fact.work)]: fact.work } };
    case "work-closed":
      return { ...memory, works: without(memory.works, fact.key) };
    case "recharge-set":
      return { ...memory, rechargeAt: fact.at };
    case "copied":
      return { ...memory, copied: fact.scrolls };
    case "refilled":
      return { ...memory, refilledDay: fact.day };
    case "mishap":
    case "boon":
      return memory;
  }
}
