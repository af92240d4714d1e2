import type { Slot } from "@dweomer/events";
import { isRefused, keyOf, refuse } from "@dweomer/events";
import type { Action, Tally } from "../../engine/system/deeds";
import { capacityOf, type SlotRules } from "./capacity";
import { listMeant } from "./list";
import type { ActingPreparer, Memory, Noted } from "./memory";
import { labelOf } from "./rack-fields";
import { countOf, distinct, slotProse, slotsProse } from "./slot";

/** C14: the DM fills the whole rack at once. */
export function setPrepared(slotRules: SlotRules): Action<Memory, Noted> {
  return {
    dmOnly: true,
    anyTime: true,
    perform(actor, { prepared }) {
      if (!prepared) return refuse("invalid", "Give the whole list of what is prepared.");
      const rack = listMeant(actor, slotRules, prepared);
      if (isRefused(rack)) return rack;
      actor.markRuling();
      const told = ["has ", ...slotsProse(rack), " prepared"];
      actor.note({ type: "rack-filled", rack, pending: actor.memory.pending }, { told });
      return undefined;
    },
  };
}

function slotTally(actor: ActingPreparer, slot: Slot, slots: number): Tally {
  const { rack, pending } = actor.memory;
  const value = countOf(rack, slot);
  return {
    key: keyOf(slot),
    label: `${labelOf(slot)}: how many are prepared`,
    value,
    max: Math.max(value, slots),
    // A caster arrives with as much of the list as fits, so a file can only say how much of that is spent.
    maxOnArrival: value,
    set(count) {
      const others = rack.filter((each) => keyOf(each) !== keyOf(slot));
      const these = Array.from({ length: count }, () => slot);
      const told = count > 0 ? ["has ", ...slotsProse(these)] : ["no longer has ", ...slotProse(slot)];
      actor.note({ type: "rack-filled", rack: [...others, ...these], pending }, { told: [...told, " prepared"] });
    },
  };
}

/** C14: whether the caster may prepare, and how many are left of each blank and of each spell on the list. */
export function rackTallies(actor: ActingPreparer, slotRules: SlotRules): Tally[] {
  const { rack, list, rested } = actor.memory;
  const capacity = capacityOf(actor, slotRules);
  const blanks = slotRules.allowsBlanks ? capacity.map((_, index) => ({ level: index + 1 })) : [];
  const kinds = distinct([...list, ...rack, ...blanks]);
  const nights: Tally = {
    key: "rested",
    label: "Rested enough to prepare (1 for yes)",
    value: Number(rested),
    max: 1,
    set(value) {
      const told = [value ? "may prepare again" : "needs a full night before preparing"];
      actor.note({ type: "rest-changed", rested: value > 0 }, { told });
    },
  };
  return [nights, ...kinds.map((slot) => slotTally(actor, slot, capacity[slot.level - 1] ?? 0))];
}
