import { listed, type Refused, refuse, unitText } from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";
import type { Pool } from "../../engine/state/character";
import type { Actor } from "../../engine/system/actor";
import { NAME } from "../../engine/system/caster";
import type { MagicSystem, PoolRule } from "../../engine/system/system";

/** C10: the amount spent stays the same, stopping at 0. A debt is not forgiven, and not deepened. */
function nowAfterResizing(pool: Pool | undefined, max: number, rule: PoolRule): number {
  const { fleeting, lapsed, rises, start, allowsDebt } = rule;
  if (!pool) return Math.min(start ?? (fleeting || rises ? 0 : max), max);
  if (lapsed) return Math.min(pool.now, max);
  // A system that is redefined can turn a pool round, or stop allowing a debt.
  const spent = pool.rises ? pool.now : pool.max - pool.now;
  if (rises) return Math.max(0, Math.min(spent, max));
  return Math.max(allowsDebt ? Math.min(pool.now, 0) : 0, max - spent);
}

/** Brings a caster's pools into line with the rules, and with any `maxima` that the DM has just set. */
export function resizePools(
  scene: Scene,
  { who, system, actor }: CasterRef,
  maxima: Record<string, number> = {},
): void {
  const rules = system.pools(actor);
  for (const [pool, rule] of Object.entries(rules)) {
    const was = actor.state.pools[pool];
    const max = maxima[pool] ?? Math.max(0, rule.max.value + (was?.ruled ?? 0));
    const ruled = pool in maxima ? max - rule.max.value || undefined : was?.ruled;
    const { rises } = rule;
    const isSolvent = rule.allowsDebt || (was?.now ?? 0) >= 0;
    if (was?.max === max && was.ruled === ruled && was.rises === rises && isSolvent) continue;
    scene.emit({ type: "pool.sized", ...who, pool, now: nowAfterResizing(was, max, rule), max, ruled, rises });
  }
  for (const pool of Object.keys(actor.state.pools)) {
    if (!rules[pool]) scene.emit({ type: "pool.closed", ...who, pool });
  }
}

export function resizeAllPools(scene: Scene, id: string): void {
  for (const caster of scene.casters(id)) resizePools(scene, caster);
}

/** The name that a system now gives to the pool with this id. */
export function poolWithId({ poolIds }: MagicSystem, id: string | undefined): string | undefined {
  return [...(poolIds ?? [])].find(([, each]) => each === id)?.[0];
}

export function unknownPool(actor: Actor, pools: Record<string, number>): Refused | undefined {
  const unknown = Object.keys(pools).find((name) => !actor.state.pools[name]);
  if (unknown === undefined) return undefined;
  const own = listed(Object.keys(actor.state.pools)) || "none";
  return refuse("invalid", `${NAME} has no pool called "${unknown}". As a ${actor.as}, they have ${own}.`);
}

export function setPools(
  scene: Scene,
  { who, system, actor }: CasterRef,
  pools: Record<string, number>,
): Refused | undefined {
  const refused = unknownPool(actor, pools);
  if (refused) return refused;
  const rules = system.pools(actor);
  for (const [pool, now] of Object.entries(pools)) {
    if (now < 0 && !rules[pool]?.allowsDebt)
      return refuse("invalid", `${NAME}'s ${unitText(pool, 2)} cannot be below 0.`);
    scene.emit({ type: "pool.set", ...who, pool, now });
    system.poolSet?.(actor, pool);
  }
  return undefined;
}
