import type { Roll, WantedRoll } from "@dweomer/events";
import { faceOf } from "../real-dice/die-face";

/** A roll whose faces the DM can set: one of the line's own, or one that the correction newly calls for. */
export interface Throw extends WantedRoll {
  was?: Roll;
  /** One for each die, as typed. */
  typed: string[];
}

export function keyOf({ who, purpose }: Roll): string {
  return `${who}/${purpose}`;
}

export function throwOf(was: Roll): Throw {
  return { key: keyOf(was), label: was.label, sides: was.sides, was, typed: was.faces.map(String) };
}

/** An amendment's `rolls`, with only the lists that change. Undefined if none does, or while a face is not on its die. */
export function rollsOf(throws: Throw[]): Record<string, number[]> | undefined {
  const rolls: Record<string, number[]> = {};
  const changed = new Set<string>();
  for (const { key, sides, was, typed } of throws) {
    for (const [index, text] of typed.entries()) {
      // A new die that is left empty is the table's to roll.
      if (!was && !text) continue;
      const face = faceOf(text, sides);
      if (!face) return undefined;
      rolls[key] = [...(rolls[key] ?? []), face];
      if (face !== was?.faces[index]) changed.add(key);
    }
  }
  return changed.size > 0 ? Object.fromEntries(Object.entries(rolls).filter(([key]) => changed.has(key))) : undefined;
}
