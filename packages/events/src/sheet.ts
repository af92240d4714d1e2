import type { Form } from "./form";
import type { Harm, Twist } from "./outcome";
import type { CasterClass, Price } from "./terms";

/** A number with its working: the answer to "Why?". */
export interface Working {
  value: number;
  steps: Step[];
}

export interface Step {
  /** "Intelligence 18 adds 2 for each of 10 levels: 195 + 20 = 215" */
  text: string;
  /** "MS1" */
  rule: string;
  /** It rests on our reading, where the system's author was silent. */
  ruling?: boolean;
}

/** What a character can do just now, and the reasons for its numbers. Asked for on demand, to keep views small. */
export interface Sheet {
  /** Empty for a reader who may not act for the character. */
  forms: Form[];
  /** `pools` by name, `prices` by spell, and `items` by id. */
  reasons: Record<CasterClass, Record<"pools" | "prices" | "items", Record<string, Step[]>>>;
}

/** The exact odds of a casting. Chances run from 0 to 1. */
export interface Forecast {
  /** Likeliest first. Their chances add up to 1. */
  outcomes: Outcome[];
  /** The checks that may be rolled: {label: "Intelligence check", needs: "18 or less on d20"}. */
  checks: { label: string; needs: string }[];
  /** The labels of the checks that sway what the spell does, the caster's fate and their harm. Absent without checks. */
  swayedBy?: { works: string[]; fate: string[]; harm: string[] };
}

export interface Outcome {
  chance: number;
  /** It takes effect as it was aimed, if only at half strength. A spell that rebounds does not. */
  works: boolean;
  twist?: Twist;
  /** What becomes of the caster, if anything. */
  fate?: "unconscious" | "dead";
  harm?: Harm;
  /** Everything that the casting takes, what is already paid included. */
  price: Price;
  /** "It works, and Valniss is out for 1d6 turns" */
  text: string;
}
