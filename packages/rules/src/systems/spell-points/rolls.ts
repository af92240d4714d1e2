import { LIMITS } from "@dweomer/events";
import { type Dice, sumOf } from "../../engine/dice/dice";
import type { ActingWizard, Wizard } from "./memory";
import { BANDS, LEVELS_IN_A_BAND } from "./tables";

/** SP9: 2d6 − 2, rolled again and added whenever the dice match. */
export function openRoll(dice: Dice, purpose: string, label: string): number {
  return dice.amount(purpose, {
    label,
    sides: 6,
    more: (faces) => faces.length % 2 === 1 || (faces.at(-1) === faces.at(-2) && faces.length < LIMITS.dicePerRoll),
    // 2 off each pair is 1 off each die.
    value: (faces) => sumOf(faces) - faces.length,
    reading: (faces, value) => `${faces.join(" + ")} − ${faces.length} = ${value}.`,
  });
}

export function bandOf({ level }: Wizard): number {
  return Math.ceil(level / LEVELS_IN_A_BAND);
}

/** SP13: a wizard's save against spells. */
export function saves(wizard: ActingWizard): boolean {
  const target = wizard.number(BANDS, bandOf(wizard), 1);
  return wizard.dice.check("save", {
    label: "Save against spells",
    sides: 20,
    outcome: (face) => face >= target,
    reading: (face, saved) => `${face}, needing ${target} or more. It ${saved ? "passes" : "fails"}.`,
  });
}
