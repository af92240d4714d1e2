import type { Ability } from "@dweomer/events";
import { slotsPaladin, slotsRanger } from "../../data/tables.json";
import type { ClassRules } from "../../engine/system/caster";
import { bookField, SCHOOL_FIELD } from "./fields";

/** The part of a class that is the same under every system that has it (C8). */
type Calling = Omit<ClassRules, "abilities" | "fields">;

function priestly(rows?: { castingLevel: number }[]): Calling {
  return { list: "priest", wholeList: true, cappedBy: "wis", castingLevels: rows?.map((row) => row.castingLevel) };
}

export const WIZARD: Calling = { list: "wizard", cappedBy: "int" };
export const BARD: Calling = WIZARD;
export const PRIEST: Calling = priestly();
export const PALADIN: Calling = priestly(slotsPaladin);
export const RANGER: Calling = priestly(slotsRanger);

/** A wizard who is asked only for a school and a book. */
export function plainWizard(...abilities: Ability[]): ClassRules {
  return { ...WIZARD, abilities, fields: () => [SCHOOL_FIELD, bookField("wizard")] };
}
