import type { SpellFigures } from "@dweomer/events";
import { cureSpells } from "../../data/tables.json";

/** The healing dice of a spell that has them. */
export function cureOf({ name }: SpellFigures): (typeof cureSpells)[number] | undefined {
  return cureSpells.find((cure) => cure.name === name);
}

export function isCure(spell: SpellFigures): boolean {
  return cureOf(spell) !== undefined;
}
