import { ABILITY_NAMES, type Ability, HOUR, MINUTE, spanText, type Working } from "@dweomer/events";
import type { Due, Tally } from "../../engine/system/deeds";
import { atLeast, plus, startingFrom } from "../../engine/text/working";
import { classSlots } from "../slotted/capacity";
import type { ActingPreparer, Count, Preparer } from "../slotted/memory";
import { BONUS, LATE_START, LATE_START_ROWS, REFILL_HOURS } from "./tables";

function castingAbility({ as, class: { wholeList } }: Preparer): Ability {
  if (wholeList) return "wis";
  return as === "bard" ? "cha" : "int";
}

/** BL1: the bonus table's row, without its first column, which is mana. */
export function bonusSlots(caster: Preparer): number[] {
  return caster.numbers(BONUS, caster.abilities[castingAbility(caster)]).slice(1);
}

/** BL2 */
export function maxMana(caster: Preparer): Working {
  const { as, level } = caster;
  const basis = { rule: "BL2" };
  if (classSlots(caster).length === 0) return startingFrom(0, `A level ${level} ${as} has no slot yet, so has`, basis);
  const ability = castingAbility(caster);
  const score = caster.abilities[ability];
  const late = caster.number(LATE_START, LATE_START_ROWS.indexOf(as));
  const byLevel = plus(startingFrom(level, "One for each level makes", basis), -late, `A ${as} starts late`, basis);
  const withBonus = plus(byLevel, caster.number(BONUS, score), `${ABILITY_NAMES[ability]} ${score}`, basis);
  return atLeast(withBonus, 0, "A max is never below", basis);
}

/** BL5: the k-th point returns after k × 24 hours / max, rounded up to the second. */
export function nextPointAt({ since, returned, max, refillSeconds }: Count): number {
  return since + Math.ceil(((returned + 1) * refillSeconds) / max);
}

export function keepCount(actor: ActingPreparer, count?: Count): void {
  actor.note({ type: "mana-counted", count });
}

function returnPoints(actor: ActingPreparer, count: Count): void {
  const { since, max, refillSeconds } = count;
  const returned = Math.floor(((actor.clock - since) * max) / refillSeconds);
  actor.restore("mana", returned - count.returned, `${max} in ${spanText(refillSeconds)}`);
  keepCount(actor, { ...count, returned });
}

/** BL5: the count starts when the pool leaves full, and ends when it is full again. Ruling: a new pace starts it afresh. */
export function manaDue(actor: ActingPreparer): Due | undefined {
  const { count } = actor.memory;
  const { now, max } = actor.pool("mana");
  if (now >= max) return count && { at: actor.clock, happen: () => keepCount(actor) };
  const refillSeconds = actor.number(REFILL_HOURS, 1) * HOUR;
  if (count?.max === max && count.refillSeconds === refillSeconds) {
    return { at: nextPointAt(count), happen: () => returnPoints(actor, count) };
  }
  return { at: actor.clock, happen: () => keepCount(actor, { since: actor.clock, returned: 0, max, refillSeconds }) };
}

/** C14: the wait for the next point, while there is one to wait for. */
export function waitTallies(actor: ActingPreparer): Tally[] {
  const { count } = actor.memory;
  if (!count) return [];
  const wait: Tally = {
    key: "next-point",
    label: "Minutes until the next point of mana",
    value: Math.ceil((nextPointAt(count) - actor.clock) / MINUTE),
    max: count.refillSeconds / MINUTE,
    set(minutes) {
      const since = count.since + actor.clock + minutes * MINUTE - nextPointAt(count);
      const told = [`has ${spanText(minutes * MINUTE)} to wait for the next point of mana`];
      actor.note({ type: "mana-counted", count: { ...count, since } }, { told });
    },
  };
  return [wait];
}
