import type {
  Abilities,
  EventOf,
  Fact,
  HealingKind,
  Item,
  OptionValue,
  Refused,
  SpellChoice,
  SpellFigures,
  SpellStatus,
} from "@dweomer/events";
import type { Dice } from "../dice/dice";
import type { HitPoints } from "../state/character";
import type { Caster } from "./caster";

/** Another character, whom a command names. This is all that a system knows of them until it calls `reach`. */
export interface Target {
  readonly isSelf: boolean;
  /** Anyone can see that they are no caster of this system. */
  readonly isOutsider: boolean;
}

/** A target, while a system acts on it. These rolls and words are the target's own, and are as secret as it is. */
export interface Reached<Memory = unknown, Noted extends Fact = Fact> {
  readonly isDead: boolean;
  readonly abilities: Abilities;
  readonly dice: Dice;
  /** The target as a caster of the same system, if it is one. */
  readonly fellow: Actor<Memory, Noted> | undefined;
  hurt(amount: number, why?: string): void;
  cure(amount: number): void;
}

/** What the log says of a note. A downtime's summary keeps only those that are `important`. */
export type NoteWords = Pick<EventOf<"caster.noted">, "told" | "why" | "withheld" | "important">;

/** What `reach` may return. Text is left out, so that a target's words stay in its own events. */
// biome-ignore lint/suspicious/noConfusingVoidType: most deeds return nothing
export type Answer = number | boolean | void;

/** A caster in a decision: all that its system can do. Each deed is an event of that caster's, applied at once. */
export interface Actor<Memory = unknown, Noted extends Fact = Fact> extends Caster<Memory> {
  readonly dice: Dice;
  /** A rule's refusal, unless the DM is forcing this command (C14). */
  overrule(refused: Refused | undefined): Refused | undefined;
  /** Marks what follows as the DM's ruling (C14). */
  markRuling(): void;
  /** Counts work that leaves no event towards the command's limit. */
  charge(work: number): void;
  /** Changes the memory. */
  note(fact: Noted, words?: NoteWords): void;

  /** Pays towards the casting in progress, as far as the pool goes above `floor`. */
  pay(pool: string, wanted: number, why?: string, floor?: number): void;
  /** Pays or takes back whatever makes the casting's whole price in this pool `cost`. */
  settle(pool: string, cost: number, why?: string, floor?: number): void;
  /** Takes from a pool outside a casting, stopping at `floor`. Returns how much there was to take. */
  spend(pool: string, wanted: number, why?: string, floor?: number): number;
  /** The same, for what goes without being spent. */
  lose(pool: string, wanted: number, why?: string): number;
  /** Stops at the max. Returns how much fitted. */
  restore(pool: string, wanted: number, why?: string): number;
  setPool(pool: string, now: number, why?: string): void;
  /** Call it after changing something that a pool's max depends on (C10). */
  resizePools(): void;

  /** Only within a release. What it does to the caster is weighed once the spell is out. */
  burn(amount: number, why?: string): void;
  hurt(amount: number, why?: string): void;
  heal(amount: number, kind: HealingKind): void;
  setHitPoints(change: Partial<HitPoints>, why?: string): void;
  setAbilities(change: Partial<Abilities>, why?: string): void;
  /** `lasting` is the span as a formula, for the odds: "1d6 turns". */
  collapse(seconds: number, lasting: string, why?: string): void;
  die(why?: string): void;

  /** Without `seconds`, it runs until it is ended by hand. */
  startEffect(name: string, seconds?: number): void;
  endEffect(key: string): void;

  payCoins(amount: number, why: string): Refused | undefined;
  /** Adds to the purse or takes from it, stopping at 0. */
  changeCoins(change: number, why: string): void;
  gainItem(item: Item): void;
  loseItem(item: string, why?: string): void;
  chargeItem(item: string, charges: number): void;

  /** Writes spells into the book as known. */
  write(spells: SpellChoice[]): Refused | undefined;
  mark(spell: SpellFigures, status: SpellStatus, why?: string): void;
  strike(spell: string): void;
  /** Sets the time that counts towards learning or relearning a spell. */
  credit(spell: SpellFigures, seconds: number, why?: string): void;
  /** Ends the study before its time: `finished` if its work is done or has failed, and not if it is broken off. */
  endStudy(finished: boolean): void;
  /** Takes a spell through all three phases, with nothing paid before the release. */
  castAtOnce(spell: SpellFigures, fields: Record<string, OptionValue>): void;

  /** Acts on a target, unless it has left the table. Only a number or a yes or no comes back. */
  reach<Result extends Answer>(target: Target, deed: (reached: Reached<Memory, Noted>) => Result): Result | undefined;
}
