import type { ActingWizard } from "./memory";
import { FACES_TO_A_SURGE, SURGES } from "./surges";

export type Grip = "perfect" | "holds" | "falters" | "psychospasm";

/** SP8 */
export function checkWisdom({ dice, abilities: { wis } }: ActingWizard): Grip {
  return dice.check<Grip>("wis-check", {
    label: "Wisdom check",
    sides: 20,
    needs: `${Math.min(wis, 19)} or less on d20`,
    outcome(face) {
      if (face === 1) return "perfect";
      if (face === 20) return "psychospasm";
      return face <= wis ? "holds" : "falters";
    },
    reading(face, grip) {
      if (grip === "perfect") return "A natural 1. It passes, and costs only 1.";
      if (grip === "psychospasm") return "A natural 20: a psychospasm.";
      return `${face}, needing ${wis} or less. It ${grip === "holds" ? "passes" : "fails"}.`;
    },
  });
}

export function surge(wizard: ActingWizard): void {
  const face = wizard.dice.sum("surge", "Surge", 1, 100);
  const [words] = wizard.row(SURGES, Math.ceil(face / FACES_TO_A_SURGE));
  // The log ends the sentence with its own full stop.
  wizard.note({ type: "remarked" }, { told: [`looses a surge: ${String(words).replace(/[.!?]$/, "")}`] });
}
