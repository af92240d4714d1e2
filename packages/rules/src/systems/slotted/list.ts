import { isRefused, type Refused, refuse, type SlotChoice } from "@dweomer/events";
import { highestLevelOf, outOfReach, tooHigh } from "../../spells/access";
import { spellInReach } from "../../spells/reach";
import { counted, ordinal } from "../../words";
import { capacityOf, type Tradition } from "./capacity";
import type { ActingPreparer, Preparer } from "./memory";
import { atLevel, distinct, holding, isBlank, less, type Slot } from "./slot";

function slotMeant(actor: ActingPreparer, { allowsBlanks }: Tradition, choice: SlotChoice): Slot | Refused {
  if (typeof choice === "number") {
    return allowsBlanks ? { level: choice } : refuse("invalid", `${actor.name}'s slots hold spells, and no blanks.`);
  }
  const { name, reversed } = typeof choice === "string" ? { name: choice, reversed: false } : choice;
  const spell = spellInReach(actor, name, reversed);
  return isRefused(spell) ? spell : holding(spell, reversed);
}

function misfit(caster: Preparer, capacity: number[], list: Slot[], { level }: Slot): Refused | undefined {
  const slots = capacity[level - 1] ?? 0;
  const wanted = atLevel(list, level).length;
  if (wanted <= slots) return tooHigh(caster, { name: "", level });
  const held = `${counted(slots, "slot")} of the ${ordinal(level)} level`;
  return refuse("no-slot", `${caster.name} has ${held}, and that list needs ${wanted}.`);
}

/** BL3: the slots that a command asks for, if the caster can hold them all. */
export function listMeant(actor: ActingPreparer, tradition: Tradition, choices: SlotChoice[]): Slot[] | Refused {
  const list: Slot[] = [];
  for (const choice of choices) {
    const slot = slotMeant(actor, tradition, choice);
    if (isRefused(slot)) return slot;
    if (slot.level === 0) return refuse("no-slot", "There are no slots below the 1st level.");
    list.push(slot);
  }
  const capacity = capacityOf(actor, tradition);
  const misfits = distinct(list).map((slot) => misfit(actor, capacity, list, slot));
  return actor.overrule(misfits.find(Boolean)) ?? list;
}

/** As much of a list as the caster could prepare today, when levels and books may have changed since it was made. */
export function fitted(caster: Preparer, tradition: Tradition, list: Slot[]): Slot[] {
  const reachable = list.filter((slot) => isBlank(slot) || !outOfReach(caster, String(slot.spell)));
  return capacityOf(caster, tradition)
    .slice(0, highestLevelOf(caster))
    .flatMap((slots, index) => atLevel(reachable, index + 1).slice(0, slots));
}

/** The last list again or, short of a night's rest, what is prepared and whatever a broken preparing left undone. */
export function usualList(caster: Preparer, tradition: Tradition): Slot[] {
  const { rack, list, pending, rested } = caster.memory;
  return fitted(caster, tradition, rested ? [...list, ...less(rack, list)] : [...rack, ...pending]);
}
