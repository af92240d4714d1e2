import type { ReleaseView } from "@dweomer/events";

/** Of an amount that is divided in `parts`, the first ones take what is left over. */
function partOf(amount: number, parts: number, place: number): number {
  return Math.ceil((amount - place) / parts);
}

/**
 * C17: what each of several targets takes of a shared spell. Each die is one missile, with its part of any bonus, and the
 * missiles go to the targets in turn. Without `faces`, the missiles are as alike as the amount allows.
 */
export function sharesOf(
  amount: number,
  targets: number,
  { dice, faces }: Pick<ReleaseView, "dice" | "faces">,
): number[] {
  const missiles = Number(/^[1-9]\d*(?=d)/.exec(dice ?? "")?.[0] ?? targets);
  const fallen = faces?.length === missiles ? faces : [];
  const rest = fallen.reduce((left, face) => left - face, amount);
  const each = Array.from({ length: missiles }, (_, place) => (fallen[place] ?? 0) + partOf(rest, missiles, place));
  return Array.from({ length: targets }, (_, target) =>
    each.reduce((sum, missile, place) => (place % targets === target ? sum + missile : sum), 0),
  );
}
