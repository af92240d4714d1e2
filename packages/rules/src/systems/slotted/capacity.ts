import { EDITION } from "../../options";
import { present } from "../../present";
import type { Preparer } from "./memory";
import type { Slot } from "./slot";
import { SLOT_GRIDS } from "./tables";

/** All that tells one system's slots from the other's. */
export interface Tradition {
  allowsBlanks: boolean;
  /** BL1: extra slots, by spell level from the 1st. */
  bonusSlots(caster: Preparer): number[];
  /** BL4: what it takes to fill a blank of that level. */
  blankMana?(caster: Preparer, level: number): number;
  /** Something to say of a list that is allowed, but unwise. */
  warning?(caster: Preparer, list: Slot[]): string | undefined;
}

/** The class table's row, up to the highest level with a slot. */
export function classSlots(caster: Preparer): number[] {
  const grid = present(SLOT_GRIDS[caster.option(EDITION)][caster.as], `slot table for a ${caster.as}`);
  const row = caster.numbers(grid, caster.level);
  return row.slice(0, row.findLastIndex((slots) => slots > 0) + 1);
}

/** BL1: a specialist's slot and any bonus count only where the class table gives a slot. */
export function capacityOf(caster: Preparer, { bonusSlots }: Tradition): number[] {
  const bonus = bonusSlots(caster);
  const specialist = caster.state.school ? 1 : 0;
  return classSlots(caster).map((slots, index) => (slots > 0 ? slots + specialist + (bonus[index] ?? 0) : 0));
}
