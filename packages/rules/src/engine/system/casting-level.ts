import type { Caster } from "./caster";

/** The level that "per level" means. A paladin's or a ranger's is lower than their own. */
export function castingLevelOf({ level, class: { castingLevels } }: Caster): number {
  return Math.max(1, castingLevels?.[Math.min(level, castingLevels.length) - 1] ?? level);
}
