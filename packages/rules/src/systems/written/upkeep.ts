import type { Price, SpellFigures } from "@dweomer/events";
import { payable } from "../../engine/state/pools";
import type { Due } from "../../engine/system/deeds";
import { type Formulas, orElse } from "./formulas";
import type { Upkeep, WrittenActor } from "./memory";
import { floorOf, poolSlots } from "./pools";

/** A spell that has left an effect running costs `price` each round from now on. */
export function beginUpkeep(actor: WrittenActor, spell: SpellFigures, price: Price): void {
  if (Object.keys(price).length === 0) return;
  const running = Object.entries(actor.effects).findLast(([, { name }]) => name === spell.name);
  if (!running) return;
  const [effect, { began }] = running;
  actor.note({ type: "upkept", effect, upkeep: { began, price, next: actor.clock + actor.roundSeconds } });
}

function floorFor(formulas: Formulas, actor: WrittenActor, pool: string): number {
  const slot = poolSlots(formulas, actor).find(({ key }) => key === pool);
  return orElse(
    () => (slot ? floorOf(formulas, actor, slot) : 0),
    () => 0,
  );
}

/** A caster who cannot pay for another round lets the spell go. */
function keepUp(formulas: Formulas, actor: WrittenActor, effect: string, upkeep: Upkeep): void {
  const running = actor.effects[effect];
  if (running?.began !== upkeep.began) {
    actor.note({ type: "upkept", effect });
    return;
  }
  const owed = Object.entries(upkeep.price).map(([pool, amount]) => ({
    pool,
    amount,
    floor: floorFor(formulas, actor, pool),
  }));
  if (owed.some(({ pool, amount, floor }) => payable(actor.pool(pool), floor) < amount)) {
    actor.note({ type: "upkept", effect }, { told: ["can no longer keep up ", { spell: running.name }] });
    actor.endEffect(effect);
    return;
  }
  actor.note({ type: "upkept", effect, upkeep: { ...upkeep, next: actor.clock + actor.roundSeconds } });
  for (const { pool, amount, floor } of owed) actor.spend(pool, amount, `to keep up ${running.name}`, floor);
}

export function upkeepDues(formulas: Formulas, actor: WrittenActor): Due[] {
  return Object.entries(actor.memory?.upkeeps ?? {}).map(([effect, upkeep]) => ({
    at: upkeep.next,
    happen: () => keepUp(formulas, actor, effect, upkeep),
  }));
}
