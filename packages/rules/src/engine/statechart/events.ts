import type { EventOf } from "@dweomer/events";

/** Stored events that move a character. A log in which one comes at the wrong time is damaged. */
export const TRANSITIONS = [
  "cast.activated",
  "cast.focused",
  "casting.timed",
  "release.begun",
  "release.faltered",
  "cast.released",
  "cast.failed",
  "cast.cancelled",
  "cast.interrupted",
  "night.began",
  "sleep.began",
  "night.filled",
  "sleep.ended",
  "study.began",
  "study.ended",
  "character.collapsed",
  "character.recovered",
  "character.died",
  "character.revived",
] as const;
export type Transition = (typeof TRANSITIONS)[number];

/** Stored events that can come at any time, and that bear on a casting if there is one. */
export const NOTICES = [
  "pool.paid",
  "pool.refunded",
  "hp.burned",
  "coins.paid",
  "round.ended",
  "combat.ended",
  "fighter.left",
] as const;

export type ChartedEvent = EventOf<Transition | (typeof NOTICES)[number]>;

/** Something that happens to a character during a decision. It is never stored: its consequences are. */
export type Upset =
  | { type: "hurt"; simultaneous?: boolean }
  /** As by a blow, with no damage. */
  | { type: "disturbed" }
  /** Of the character's own will, or the DM's. `asked` is set if that is all that the command does. */
  | { type: "stopped"; asked?: true }
  | ({ type: "felled" } & Pick<EventOf<"character.collapsed">, "until" | "lasting" | "why">)
  | { type: "killed"; why?: string };

/** What the statechart asks a decision to carry out. */
export type Consequence = "interrupt" | "cancel" | "wake" | "stopStudy" | "collapse" | "die";

/** The statechart has no timers, so each stored event comes with the game clock. */
export type MachineEvent = (ChartedEvent & { clock: number }) | Upset;
