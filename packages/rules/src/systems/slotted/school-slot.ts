import { ordinal, type Refused, refuse } from "@dweomer/events";
import { less, type Slot } from "@dweomer/events/slots";
import { findInBook } from "../../engine/system/access";
import { NAME } from "../../engine/system/caster";
import { capacityOf, type SlotRules } from "./capacity";
import type { Preparer } from "./memory";
import { atLevel } from "./slot";

/** The school that one slot of each level is kept for, if any. */
export function reservedSchool({ state }: Preparer, { keepsSchoolSlot }: SlotRules): string | undefined {
  return keepsSchoolSlot ? state.school : undefined;
}

/** Ruling: a spell that has no school can fill the slot. */
function isOutside(caster: Preparer, school: string, { spell = "" }: Slot): boolean {
  const schools = findInBook(caster, spell)?.schools ?? [];
  return schools.length > 0 && !schools.includes(school);
}

/** BL1: the new spells of a list that would take the school's slot. What is prepared already stays until it is cast. */
export function intruders(caster: Preparer, slotRules: SlotRules, list: Slot[]): Slot[] {
  const school = reservedSchool(caster, slotRules);
  if (!school) return [];
  return capacityOf(caster, slotRules).flatMap((slots, index) => {
    const outside = atLevel(list, index + 1).filter((slot) => isOutside(caster, school, slot));
    return outside.length < slots ? [] : less(outside, caster.memory.rack).slice(-1);
  });
}

export function schoolSlotTaken(caster: Preparer, slotRules: SlotRules, list: Slot[]): Refused | undefined {
  const [intruder] = intruders(caster, slotRules, list);
  if (!intruder) return undefined;
  return refuse(
    "no-slot",
    `One of ${NAME}'s slots of the ${ordinal(intruder.level)} level is for ${caster.state.school}.`,
  );
}
