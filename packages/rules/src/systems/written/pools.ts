import type { SystemPart } from "@dweomer/events";
import type { PoolRule } from "../../engine/system/system";
import { type Formulas, orElse } from "./formulas";
import type { WrittenCaster } from "./memory";
import { HIGHEST_SPELL_LEVEL, isFor, labelOf, poolKey, SPELL_LEVELS } from "./parts";

/** One of the engine's pools. A file's pool that is kept by spell level makes one for each level. */
export interface PoolSlot {
  pool: SystemPart<"pools">;
  key: string;
  level?: number;
}

export function slotsOf(pool: SystemPart<"pools">): PoolSlot[] {
  return (pool.perLevel ? SPELL_LEVELS : [undefined]).map((level) => ({ pool, level, key: poolKey(pool, level) }));
}

/** What a pool is known by, however it is renamed. */
export function poolId({ pool, level }: PoolSlot): string {
  return poolKey({ name: pool.key ?? pool.name }, level);
}

/** Those that the caster's class can have. */
export function poolSlots({ file }: Formulas, { as }: WrittenCaster): PoolSlot[] {
  return file.pools.filter((pool) => isFor(pool, as)).flatMap(slotsOf);
}

/** The lowest that a pool can go. */
export function floorOf(formulas: Formulas, caster: WrittenCaster, { pool, level, key }: PoolSlot): number {
  if (pool.debt === undefined || !(key in caster.state.pools)) return 0;
  return Math.min(0, -formulas.number(pool.debt, { caster, level }));
}

/** What a reset leaves in a pool, before its max is applied. */
export function startOf(formulas: Formulas, caster: WrittenCaster, { pool, level }: PoolSlot): number {
  if (pool.start === undefined) return pool.rises ? 0 : Infinity;
  return Math.max(0, formulas.number(pool.start, { caster, level }));
}

/** A pool whose max cannot be worked out keeps the one that it has, so that mending the rule loses nothing. */
function ruleOf(formulas: Formulas, caster: WrittenCaster, slot: PoolSlot): PoolRule {
  const { pool, level, key } = slot;
  const scope = { caster, level };
  const { max, ruled = 0 } = caster.pool(key);
  const value = orElse(
    () => Math.max(0, formulas.number(pool.max, scope)),
    () => max - ruled,
  );
  return {
    max: {
      value,
      get steps() {
        return formulas.working(pool.max, scope, labelOf(pool, level));
      },
    },
    start: orElse(
      () => startOf(formulas, caster, slot),
      () => undefined,
    ),
    rises: pool.rises || undefined,
    allowsDebt: pool.debt !== undefined,
  };
}

export function poolRules(formulas: Formulas, caster: WrittenCaster): Record<string, PoolRule> {
  const rules = poolSlots(formulas, caster).flatMap((slot) => {
    const rule = ruleOf(formulas, caster, slot);
    return slot.level !== undefined && rule.max.value === 0 ? [] : [[slot.key, rule]];
  });
  return Object.fromEntries(rules);
}

export function highestLevel(formulas: Formulas, caster: WrittenCaster): number {
  const text = formulas.file.classes.find(({ name }) => name === caster.as)?.highestLevel ?? "0";
  return Math.max(0, Math.min(formulas.number(text, { caster }), HIGHEST_SPELL_LEVEL));
}
