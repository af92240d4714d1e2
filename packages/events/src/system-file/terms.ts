/** The closed vocabularies of a system file. Free of schemas, so that a browser can import them cheaply. */

export const SYSTEM_FILE_VERSION = 1;

export const SYSTEM_LIMITS = {
  /** Classes, pools, counters, choices, costs, tables and so on: of each kind. */
  parts: 40,
  /** In one list of steps. */
  steps: 40,
  /** In a whole file. */
  rolls: 100,
  /** The checker stops reading formulas once it has found this many problems in them. */
  problems: 100,
  /** Branches inside branches. */
  depth: 5,
  rows: 100,
  columns: 20,
  nameLength: 40,
  formulaLength: 500,
  textLength: 500,
} as const;

/** What a cost or a step can change besides the file's own pools and counters. Each ability score can be, too. */
export const COMMON_STORES = ["hp", "burned_hp", "coins"] as const;

export const COST_TIMES = ["activate", "focus", "release", "success", "upkeep"] as const;
export type CostTime = (typeof COST_TIMES)[number];

export const LOSSES = ["nothing", "paid", "price"] as const;
export type Loss = (typeof LOSSES)[number];

export const TRIGGERS = [
  "night",
  "dawn",
  "night-or-dawn",
  "hour-asleep",
  "hour-awake",
  "round",
  "fight-end",
  "cancel",
  "interrupt",
] as const;
export type TriggerName = (typeof TRIGGERS)[number];

export const TIME_UNITS = ["rounds", "minutes", "turns", "hours", "days"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const LOCK_SCOPES = ["spell", "level", "all"] as const;
export type LockScope = (typeof LOCK_SCOPES)[number];

export const LOCK_ENDS = ["night", "dawn", "unlocked"] as const;
export type LockEnd = (typeof LOCK_ENDS)[number];

export const BAR_CODES = ["barred", "cannot-afford", "too-high", "not-rested", "not-prepared", "no-slot"] as const;
