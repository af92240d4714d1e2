import { z } from "zod";
import * as field from "./commands/fields";
import { LIMITS } from "./limits";
import type { Session } from "./session";
import type { Abilities, CasterClass } from "./terms";

const trial = {
  /** An id, or a system's whole file, which the rules check. */
  system: z.union([field.name, z.record(z.string(), z.unknown())], "must be a system's id, or its whole file"),
  runs: z.int().min(1).max(LIMITS.playtestRuns).default(200),
  seed: z.int().default(1),
};

/** `POST /api/tables/:table/balance` */
export const balanceQuestion = z.strictObject({
  ...trial,
  class: field.casterClass,
  abilities: field.abilities.optional(),
  tallies: field.tallies.optional(),
  levels: z.array(field.casterLevel).min(1).max(LIMITS.casterLevel),
});
export type BalanceQuestion = z.infer<typeof balanceQuestion>;

/** `POST /api/tables/:table/what-if` */
export const whatIfQuestion = z.strictObject({ ...trial, ...field.caster, session: field.seq.optional() });
export type WhatIfQuestion = z.infer<typeof whatIfQuestion>;

/** One figure over many runs. One run in ten is at or below `low`, and one in ten at or above `high`. */
export interface Spread {
  mean: number;
  least: number;
  low: number;
  high: number;
  most: number;
}

/** One line of a playtest that is asked for as NDJSON. `done` runs from 0 to 1. */
export interface Progress<Result> {
  done: number;
  result: Result;
}

export const MISFORTUNES = ["failure", "mishap", "unconsciousness", "death"] as const;
export type Misfortune = (typeof MISFORTUNES)[number];

export interface Balance {
  /** The system's name. */
  system: string;
  class: CasterClass;
  abilities: Abilities;
  seed: number;
  levels: LevelBalance[];
}

export interface LevelBalance {
  level: number;
  runs: number;
  /** The levels of a day's spells that worked, added up. */
  spellLevels: Spread;
  /** The same under standard slots. */
  standard: number;
  attempts: Spread;
  released: Spread;
  /** The share of days with at least one. */
  chances: Record<Misfortune, number>;
  /** The share of the spell levels that a day used up which can be cast again. Absent if it used up none. */
  regained?: { fullNight: number; brokenNight: number };
}

export type AttemptOutcome = "released" | "failed" | "interrupted" | "cancelled" | "refused" | "unfinished";

/** How full a pool was at each of a what-if's `points`, from 0 to 1. It is null where the caster had no such pool. */
export interface PoolCurve {
  label: string;
  shares: (number | null)[];
}

export interface WhatIfAttempt {
  spell: string;
  level: number;
  clock: number;
  /** Its place among the `points`. */
  point: number;
  played: AttemptOutcome;
  /** The share of runs that ended each way, with the reason that the first of them gave. */
  imagined: Partial<Record<AttemptOutcome, { share: number; why?: string }>>;
}

export interface WhatIf {
  session: Pick<Session, "number" | "name">;
  /** The character's. */
  name: string;
  runs: number;
  seed: number;
  /** The system is the caster's own, so the rules and the dice are those of the session. */
  recorded: boolean;
  attempted: number;
  played: { system: string; as: CasterClass; released: number; curves: PoolCurve[] };
  imagined: { system: string; as: CasterClass; released: Spread; curves: PoolCurve[] };
  attempts: WhatIfAttempt[];
  /** The moments at which the pools were read. `asleep` holds until the next. */
  points: { clock: number; asleep: boolean }[];
}
