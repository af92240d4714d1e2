import { z } from "zod";
import { without } from "../../engine/state/records";
import type { Actor } from "../../engine/system/actor";
import type { Caster } from "../../engine/system/caster";

export const GEM_SIZES = ["small", "large"] as const;
export type GemSize = (typeof GEM_SIZES)[number];

/** What ends by the clock: the wait between overdraws and a feeble mind (SP9), SP10's hour and SP12's dreamless day. */
export const SPANS = ["overdrawn", "feeble", "witching", "dreamless"] as const;
export type Span = (typeof SPANS)[number];

/** `shortSeconds` is the length of a first sleep that leaves room for a second (SP7). */
const dreams = z.object({ day: z.int(), restored: z.int(), shortSeconds: z.int().optional() });
/** Mana is good `until` then. `newest` is a later renewal that gave less than was left, and is good for longer. */
const freshness = z.object({ until: z.int(), newest: z.object({ until: z.int(), mana: z.int() }).optional() });
export type Freshness = z.infer<typeof freshness>;

/** `seconds` is present while a day's work has been paid for and not finished. */
const gemWork = z.object({ days: z.int(), seconds: z.int().optional() });
export type GemWork = z.infer<typeof gemWork>;

export interface Memory {
  /** SP2: by spell, the releases since it was memorised. */
  doublings: Record<string, number>;
  /** SP3: spells cast since the last full night. */
  unrested: string[];
  /** SP3: the spell at which memorising was broken off. */
  memorising?: { spell: string; seconds: number };
  /** SP9: spells that cannot be cast until they are memorised again. */
  wiped: string[];
  /** SP5: how much of the sleep that began at `since` has had its renewal. */
  slept?: { since: number; seconds: number };
  /** SP6: the latest day with a counted sleep. */
  dreams?: z.infer<typeof dreams>;
  /** SP6: absent only in a game that began before mana could lapse. */
  freshness?: Freshness;
  /** SP8: present once the casting in progress has faltered. It is what the retries have cost so far. */
  retryMana?: number;
  /** When each span that is running ends. */
  until: Partial<Record<Span, number>>;
  /** SP11: the spells that the DM has put in plain ink. */
  plainInk?: string[];
  skin?: boolean;
  /** SP12: the id of the attuned staff, wherever it now is. */
  staff?: string;
  /** SP13: gems in the making, and the calendar day of the latest day's work. */
  gems: Partial<Record<GemSize, GemWork>>;
  gemDay?: number;
}

export const INITIAL: Memory = { doublings: {}, unrested: [], wiped: [], until: {}, gems: {} };

const spell = z.string();

export const facts = z.discriminatedUnion("type", [
  z.object({ type: z.literal("released"), spell, doublings: z.int() }),
  z.object({ type: z.literal("doublings-set"), spell, doublings: z.int() }),
  z.object({ type: z.literal("rested") }),
  z.object({ type: z.literal("memorised"), spell }),
  z.object({ type: z.literal("partly-memorised"), spell, seconds: z.int() }),
  z.object({ type: z.literal("wiped"), spells: z.array(spell) }),
  z.object({ type: z.literal("slept"), since: z.int(), seconds: z.int() }),
  z.object({ type: z.literal("dreamt"), dreams }),
  z.object({ type: z.literal("retries-counted"), mana: z.int().optional() }),
  z.object({ type: z.literal("span-set"), span: z.enum(SPANS), until: z.int().optional() }),
  z.object({ type: z.literal("freshness-set"), freshness }),
  z.object({ type: z.literal("written"), spell, inBlood: z.boolean() }),
  z.object({ type: z.literal("ink-set"), plainInk: z.array(spell) }),
  z.object({ type: z.literal("pages-set"), skin: z.boolean() }),
  z.object({ type: z.literal("attuned"), staff: z.string().optional() }),
  z.object({ type: z.literal("gem-day-begun"), day: z.int() }),
  z.object({ type: z.literal("gem-worked"), size: z.enum(GEM_SIZES), work: gemWork.optional() }),
  /** Something for the log that leaves nothing to remember. */
  z.object({ type: z.literal("remarked") }),
]);
export type Noted = z.infer<typeof facts>;

export type Wizard = Caster<Memory>;
export type ActingWizard = Actor<Memory, Noted>;

export function doublingsOf({ memory }: Wizard, name: string): number {
  return memory.doublings[name] ?? 0;
}

function except(names: string[], name: string): string[] {
  return names.filter((each) => each !== name);
}

/** Half-done memorising is of no use once the spell has been cast or memorised. */
function startedOver(memory: Memory, name: string): Memory {
  return memory.memorising?.spell === name ? { ...memory, memorising: undefined } : memory;
}

export function evolve(memory: Memory, fact: Noted): Memory {
  const { doublings, unrested, wiped } = memory;
  switch (fact.type) {
    case "released":
      return {
        ...startedOver(memory, fact.spell),
        doublings: { ...doublings, [fact.spell]: fact.doublings },
        unrested: [...except(unrested, fact.spell), fact.spell],
      };
    case "doublings-set":
      return { ...memory, doublings: { ...doublings, [fact.spell]: fact.doublings } };
    case "rested":
      return { ...memory, unrested: [] };
    case "memorised":
      return {
        ...startedOver(memory, fact.spell),
        doublings: without(doublings, fact.spell),
        wiped: except(wiped, fact.spell),
      };
    case "partly-memorised":
      return { ...memory, memorising: { spell: fact.spell, seconds: fact.seconds } };
    case "wiped":
      return { ...memory, wiped: fact.spells, memorising: undefined };
    case "slept":
      return { ...memory, slept: { since: fact.since, seconds: fact.seconds } };
    case "dreamt":
      return { ...memory, dreams: fact.dreams };
    case "retries-counted":
      return { ...memory, retryMana: fact.mana };
    case "span-set":
      return { ...memory, until: { ...memory.until, [fact.span]: fact.until } };
    case "freshness-set":
      return { ...memory, freshness: fact.freshness };
    case "ink-set":
      return { ...memory, plainInk: fact.plainInk };
    case "pages-set":
      return { ...memory, skin: fact.skin };
    case "attuned":
      return { ...memory, staff: fact.staff };
    case "gem-day-begun":
      return { ...memory, gemDay: fact.day };
    case "gem-worked":
      return { ...memory, gems: { ...memory.gems, [fact.size]: fact.work } };
    case "written":
    case "remarked":
      return memory;
  }
}
