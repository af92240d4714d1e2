import type {
  Ability,
  CasterClass,
  CommandOf,
  Fact,
  Field,
  Form,
  Item,
  NewCaster,
  NewItem,
  Price,
  Prose,
  Reckoning,
  Refused,
  Spell,
  SpellFigures,
  Step,
  StudyOrder,
  Way,
  Widget,
} from "@dweomer/events";
import type { z } from "zod";
import type { Actor } from "./actor";
import type { Caster } from "./caster";
import type { Grid } from "./grid";
import type { Option } from "./options";
import type { Attempt, Game, Sitting, World } from "./state";

/**
 * A system of magic. The core runs the phases, the clock, nights and sittings, and asks the system for the numbers.
 * `Memory` is what it keeps for each caster, and `Noted` the facts that change that memory.
 */
export interface MagicSystem<Memory = unknown, Noted extends Fact = Fact> {
  id: string;
  name: string;
  author: string;
  /** One sentence for someone choosing a system. */
  summary: string;
  /** Its classes, each with the scores that matter and what else a new caster is asked. */
  classes: Partial<Record<CasterClass, { abilities: Ability[]; fields: Field[] }>>;
  /** Takes the place of `classes` in a table's rulebook, if their fields draw on a rule table. */
  classesAt?(game: Game): MagicSystem["classes"];
  options: Option[];
  grids: Grid[];

  memory: {
    initial: Memory;
    /** Facts are stored for good: add to this schema, and never take away. */
    facts: z.ZodType<Noted>;
    /** Applies a fact. It reads no rule table, so that changing one never changes an old game. */
    evolve(memory: Memory, fact: Noted): Memory;
  };

  pools(caster: Caster<Memory>): Record<string, PoolRule>;
  /** The highest spell level that the caster's own level allows. */
  highestLevel(caster: Caster<Memory>): number;
  /** Set if Intelligence and Wisdom do not cap the spell level (C8). */
  uncapped?: boolean;
  /** Set if only rest mends what this system burns (C3). */
  burnsDeep?: boolean;

  casting: CastingRules<Memory, Noted>;
  /** For spells held in items. Without it, an item spends a charge and no pool (C15). */
  itemCasting?: CastingRules<Memory, Noted>;
  /** By the `kind` of a `study` command. */
  studies: Record<string, Study<Memory, Noted>>;
  /** By the `action` of an `act` command. The `convert` command is the action "convert". */
  actions?: Record<string, Action<Memory, Noted>>;
  itemTypes?: ItemType[];
  /** Spells of its own, beyond the catalogue. */
  spells?: Spell[];
  /** Spells named in its rule tables. Only its own casters can have them, so they stay out of the catalogue. */
  spellsAt?(game: Game): Spell[];

  /** Reads its own fields of a new caster, whose pools and book are already there. */
  begin?(actor: Actor<Memory, Noted>, caster: NewCaster): Refused | undefined;
  /** The opposite of `begin`: its own fields of a caster who is leaving for another table. Tallies travel anyway. */
  pack?(caster: Caster<Memory>): Partial<NewCaster>;
  /** What will happen next if only time passes. The dead have no dues. */
  dues?(actor: Actor<Memory, Noted>): (Due | undefined)[];
  nightFilled?(actor: Actor<Memory, Noted>, firstToday: boolean): void;
  sleepEnded?(actor: Actor<Memory, Noted>, seconds: number): void;
  died?(actor: Actor<Memory, Noted>): void;
  /** What this magic has done to the character that keeps their other classes from theirs. */
  hindrance?(caster: Caster<Memory>): Refused | undefined;

  /** The study that readies the caster after a night, as they were readied before. Absent if none is wanted. */
  routine?(caster: Caster<Memory>): StudyOrder | undefined;

  /** Its own numbers that the DM can set (C14). */
  tallies?(actor: Actor<Memory, Noted>): Tally[];
  widgets(caster: Caster<Memory>): Record<string, Widget>;
  /** The core fills in `character` and `as`. */
  forms?(caster: Caster<Memory>): Form[];
  slots?(caster: Caster<Memory>): { slots: number[]; blanks: number[] };
  /** How far a spell that is not yet known has come: "20 of 45 hours". */
  progress?(caster: Caster<Memory>, spell: SpellFigures): string | undefined;
}

export interface PoolRule {
  max: Reckoning;
  /** It may be set below 0. */
  allowsDebt?: boolean;
  /** It starts empty, and does not travel with its caster. */
  fleeting?: boolean;
  /** For now, a larger max adds nothing to it. */
  lapsed?: boolean;
}

export interface CastingRules<Memory = unknown, Noted extends Fact = Fact> {
  /** The ways to cast a spell, the usual one first. Without it there is one. */
  ways?(caster: Caster<Memory>, spell: SpellFigures): Record<string, Pick<Way, "label" | "intent" | "asks">>;
  /** Asked before each phase, so it must judge by what the caster `held` before activating. */
  offer(caster: Caster<Memory>, attempt: Attempt): Offer;
  /** Rolls the checks and takes the rest of the price. It cannot refuse. */
  release(actor: Actor<Memory, Noted>, attempt: Attempt): Release;
  /** Settles a casting that ends before its release. Without it, only what has been paid is lost. */
  abandon?(actor: Actor<Memory, Noted>, attempt: Attempt, how: "cancelled" | "interrupted"): void;
}

export interface Offer extends Pick<Way, "price" | "note" | "risk" | "chancy"> {
  /** The working of the price. */
  steps: Step[];
  /** The core takes `activate` and `focus`, as far as the pools go. `release` is only what to expect. */
  phases: { activate: Price; focus: Price; release: Price };
  barred?: Refused;
}

export interface Release {
  /** A casting that `faltered` stays focused. */
  outcome: "released" | "failed" | "faltered";
  /** Goes on from the outcome in the log and in the odds: "at half strength". */
  why?: string;
  /** The share of its usual duration that the spell lasts, if not all. */
  strength?: number;
  /** What befalls the caster once the spell is out, since nothing stops a release (C5). */
  aftermath?(): void;
}

/** Something that falls due at a game-clock time. Once it has happened, it must no longer be due. */
export interface Due {
  at: number;
  happen(): void;
}

export type { StudyOrder };

export interface Study<Memory = unknown, Noted extends Fact = Fact> {
  /** Checks the command and takes any price. Refusals that the DM may overrule go through `actor.overrule`. */
  plan(actor: Actor<Memory, Noted>, order: StudyOrder): StudyPlan | Refused;
  /** The next check on the way. It comes before the end of a sitting that falls at the same moment. */
  milestone?(actor: Actor<Memory, Noted>, sitting: Sitting): Due | undefined;
  /** However the sitting ended: `finished` is false if it was broken off. */
  end(actor: Actor<Memory, Noted>, sitting: Sitting, seconds: number, finished: boolean): void;
  /** Whether losing the spellbook breaks it off. */
  needsBook?(caster: Caster<Memory>): boolean;
  /** For work that takes a sitting on each of several days: whether this order needs another. */
  unfinished?(caster: Caster<Memory>, order: StudyOrder): boolean;
}

export interface StudyPlan {
  seconds: number;
  /** "learning Fireball" */
  doing: Prose;
  subject?: Sitting["subject"];
}

export interface Action<Memory = unknown, Noted extends Fact = Fact> {
  /** Only the DM may send it. */
  dmOnly?: boolean;
  /** Tells a character's classes apart, where several of them have this action and the command names none. */
  suits?(caster: Caster<Memory>): boolean;
  /** It can be done in any activity, and not only when idle. */
  anyTime?: boolean;
  /** The `target`, if there is one, is known to be at the table. */
  perform(
    actor: Actor<Memory, Noted>,
    deed: Pick<CommandOf<"act">, "target" | "values" | "prepared">,
  ): Refused | undefined;
}

export interface Tally {
  key: string;
  label: string;
  value: number;
  min?: number;
  max: number;
  set(value: number): void;
}

export interface ItemType {
  type: string;
  /** "a scroll" */
  label: string;
  /** Paths start at the item. */
  fields: Field[];
  make(item: NewItem, world: World): Item | Refused;
  summary?(item: Item): string;
}
