import type { AttemptOutcome, Draft, Item, Manner, Roll, SpellFigures } from "@dweomer/events";
import type { Character } from "../../engine/state/character";
import type { Game } from "../../engine/state/game";
import type { Gauges } from "./gauges";

/** A spell that the real caster attempted. */
export interface PlayedAttempt {
  spell: SpellFigures;
  /** It has no target, since nobody else is at a what-if's table. */
  manner: Manner;
  /** The scroll or wand that held it. */
  item?: Item;
  clock: number;
  point: number;
  outcome: AttemptOutcome;
}

/** The real caster at a moment when the imagined one is made over in their likeness. */
export interface Entrance {
  kind: "enter";
  character: Character;
  /** The clock and the rules of that moment, with nobody in it. */
  game: Game;
  /** Of the fight that they are in, if any. */
  round?: number;
  /** Their dice from here to the next entrance. */
  rolls: Roll[];
  /** The first attempt, and the first point of the curves, that are still to come. */
  next: number;
  nextPoint: number;
}

/** One thing for the imagined caster to do or to suffer. `attempt` and `next` are places among the script's attempts. */
export type Step =
  | Entrance
  | { kind: "wait"; until: number }
  | { kind: "send"; draft: Draft }
  | { kind: "activate" | "cast"; attempt: number; persist?: boolean }
  | { kind: "focus"; push?: boolean }
  /** With `persist` the real casting ended here, so one that falters is released again at once. */
  | { kind: "release"; push?: boolean; persist?: boolean }
  | { kind: "sleep"; restful: boolean; nap?: boolean; need?: number }
  | { kind: "wake"; next: number }
  | { kind: "end-effect"; name: string }
  /** Reads the pools for the next point of the curves. */
  | { kind: "look" };

export interface PlayedPoint {
  clock: number;
  asleep: boolean;
  gauges: Gauges;
}
