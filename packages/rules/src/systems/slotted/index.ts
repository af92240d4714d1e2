import { refuse } from "@dweomer/events";
import { knowsWholeList } from "../../spells/access";
import { plainLearning } from "../../spells/plain-learning";
import type { MagicSystem, Study } from "../../system";
import { capacityOf, classSlots, type Tradition } from "./capacity";
import { fitted } from "./list";
import { evolve, facts, INITIAL, type Memory, type Noted } from "./memory";
import { arrive, preparing, routine } from "./preparing";
import { setPrepared } from "./rulings";
import { atLevel, choiceOf, isBlank, less } from "./slot";

export type SlottedSystem = MagicSystem<Memory, Noted>;

/** C8, C9: a priest's list is granted, so no study reaches past its spheres. */
function bookLearning(): Study {
  const learning = plainLearning();
  return {
    ...learning,
    plan(actor, order) {
      const granted = refuse("invalid", `A ${actor.as}'s spells are granted, and cannot be learned.`);
      return actor.overrule(knowsWholeList(actor.as) ? granted : undefined) ?? learning.plan(actor, order);
    },
  };
}

/** What `slots` and `blanks` have in common: a rack of slots, filled after a night (BL1, BL3). */
export function slotted(
  tradition: Tradition,
): Pick<
  SlottedSystem,
  "memory" | "highestLevel" | "studies" | "actions" | "begin" | "pack" | "nightFilled" | "routine" | "slots"
> {
  return {
    memory: { initial: INITIAL, facts, evolve },
    highestLevel: (caster) => classSlots(caster).length,
    studies: { prepare: preparing(tradition), learn: bookLearning() },
    actions: { "set-prepared": setPrepared(tradition) },
    begin: (actor, caster) => arrive(actor, tradition, caster),
    // The whole list travels, and the tallies say how much of it is spent.
    pack(caster) {
      const { rack, list } = caster.memory;
      return { prepared: fitted(caster, tradition, [...rack, ...less(list, rack)]).map(choiceOf) };
    },
    nightFilled: (actor) => actor.note({ type: "rest-changed", rested: true }),
    routine: (caster) => routine(caster, tradition),
    slots(caster) {
      const slots = capacityOf(caster, tradition);
      const blanks = caster.memory.rack.filter(isBlank);
      return { slots, blanks: slots.map((_, index) => atLevel(blanks, index + 1).length) };
    },
  };
}
