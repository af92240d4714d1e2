import { type Dice, sumOf } from "./dice";
import type { Term } from "./notation";

function kept(faces: number[], { keep }: Term): number[] {
  if (!keep) return faces;
  return faces.toSorted((one, other) => (keep.highest ? other - one : one - other)).slice(0, keep.count);
}

function rollTerm(dice: Dice, purpose: string, label: string, term: Term): number {
  if (!term.sides) return term.count;
  return dice.amount(purpose, {
    label,
    sides: term.sides,
    more: (faces) => faces.length < term.count,
    value: (faces) => sumOf(kept(faces, term)),
    reading(faces, value) {
      const counted = kept(faces, term);
      const sum = counted.length > 1 ? `${counted.join(" + ")} = ${value}` : `${value}`;
      return term.keep
        ? `Keeping the ${term.keep.highest ? "highest" : "lowest"} ${counted.length}: ${sum}.`
        : `${sum}.`;
    },
  });
}

/** The total of a parsed roll, and its working term by term: "12 × 10 + 2". */
export function rollNotation(
  dice: Dice,
  purpose: string,
  label: string,
  terms: Term[],
): { total: number; working: string } {
  const rolled = terms.map((term) => ({ ...term, value: rollTerm(dice, purpose, label, term) }));
  const parts = rolled.map(
    ({ sign, value, factor }) => `${sign < 0 ? "−" : "+"} ${value}${factor === 1 ? "" : ` × ${factor}`}`,
  );
  return {
    total: sumOf(rolled.map(({ sign, value, factor }) => sign * value * factor)),
    working: parts.join(" ").replace(/^\+ /, ""),
  };
}
