import type { Tone } from "@dweomer/events";

/** Whatever is drawn inside takes the tone as `currentColor`. */
export const TONE_CLASSES: Record<Tone, string> = {
  hp: "text-hp",
  mana: "text-mana",
  strain: "text-strain",
  spirit: "text-spirit",
  slot: "text-slot",
};
