import type { CasterClass } from "@dweomer/events";
import type { Caster } from "../caster";
import { slotsPaladin, slotsRanger } from "../data/tables.json";

const LATE_STARTERS: Partial<Record<CasterClass, { castingLevel: number }[]>> = {
  paladin: slotsPaladin,
  ranger: slotsRanger,
};

/** The level that "per level" means. A paladin's or a ranger's is lower than their own. */
export function castingLevelOf({ as, level }: Caster): number {
  const rows = LATE_STARTERS[as];
  return Math.max(1, rows?.[Math.min(level, rows.length) - 1]?.castingLevel ?? level);
}
