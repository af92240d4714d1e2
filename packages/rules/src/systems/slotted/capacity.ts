import type { Slot } from "@dweomer/events";
import { EDITION } from "../../engine/rulebook/options";
import { present } from "../../engine/state/present";
import type { Preparer } from "./memory";
import { SLOT_TABLES } from "./tables";

/** All that tells one system's slots from the other's. */
export interface SlotRules {
  allowsBlanks: boolean;
  /** BL1: a specialist's extra slot takes only a spell of the school. */
  keepsSchoolSlot: boolean;
  /** BL1: extra slots, by spell level from the 1st. */
  bonusSlots(caster: Preparer): number[];
  /** BL4: what it takes to fill a blank of that level. */
  blankMana?(caster: Preparer, level: number): number;
  /** Something to say of a list that is allowed, but unwise. */
  warning?(caster: Preparer, list: Slot[]): string | undefined;
}

/** The class table's row, up to the highest level with a slot. */
export function classSlots(caster: Preparer): number[] {
  const ruleTable = present(SLOT_TABLES[caster.option(EDITION)][caster.as], `slot table for a ${caster.as}`);
  const row = caster.numbers(ruleTable, caster.level);
  return row.slice(0, row.findLastIndex((slots) => slots > 0) + 1);
}

/** BL1: a specialist's slot and any bonus count only where the class table gives a slot. */
export function capacityOf(caster: Preparer, { bonusSlots }: SlotRules): number[] {
  const bonus = bonusSlots(caster);
  const specialist = caster.state.school ? 1 : 0;
  return classSlots(caster).map((slots, index) => (slots > 0 ? slots + specialist + (bonus[index] ?? 0) : 0));
}
