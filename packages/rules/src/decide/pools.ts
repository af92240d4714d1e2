import { type Refused, refuse } from "@dweomer/events";
import type { Actor } from "../actor";
import type { Pool } from "../state";
import type { PoolRule } from "../system";
import { listed } from "../words";

/** C10: the amount spent stays the same, stopping at 0. A debt is not forgiven, and not deepened. */
function nowAfterResizing(pool: Pool | undefined, max: number, { fleeting, lapsed }: PoolRule): number {
  if (pool ? lapsed : fleeting) return Math.min(pool?.now ?? 0, max);
  return pool ? Math.max(Math.min(pool.now, 0), pool.now + max - pool.max) : max;
}

/** Brings a caster's pools into line with the rules, and with any `maxima` that the DM has just set. */
export function refit(actor: Actor, maxima: Record<string, number> = {}): void {
  const { scene, id: character, as } = actor;
  const rules = actor.system.pools(actor);
  for (const [pool, rule] of Object.entries(rules)) {
    const was = actor.state.pools[pool];
    const max = maxima[pool] ?? Math.max(0, rule.max.value + (was?.ruled ?? 0));
    const ruled = pool in maxima ? max - rule.max.value || undefined : was?.ruled;
    if (was?.max === max && was.ruled === ruled) continue;
    scene.emit({ type: "pool.sized", character, as, pool, now: nowAfterResizing(was, max, rule), max, ruled });
  }
  for (const pool of Object.keys(actor.state.pools)) {
    if (!rules[pool]) scene.emit({ type: "pool.closed", character, as, pool });
  }
}

export function unknownPool(actor: Actor, pools: Record<string, number>): Refused | undefined {
  const unknown = Object.keys(pools).find((name) => !actor.state.pools[name]);
  if (unknown === undefined) return undefined;
  const own = listed(Object.keys(actor.state.pools)) || "none";
  return refuse("invalid", `${actor.name} has no pool called "${unknown}". As a ${actor.as}, they have ${own}.`);
}

export function setPools(actor: Actor, pools: Record<string, number>): Refused | undefined {
  const refused = unknownPool(actor, pools);
  if (refused) return refused;
  const rules = actor.system.pools(actor);
  for (const [pool, now] of Object.entries(pools)) {
    if (now < 0 && !rules[pool]?.allowsDebt) return refuse("invalid", `${actor.name}'s ${pool} cannot be below 0.`);
    actor.scene.emit({ type: "pool.set", character: actor.id, as: actor.as, pool, now });
  }
  return undefined;
}
