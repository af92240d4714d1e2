import type { SpellFigures } from "@dweomer/events";
import type { Actor } from "../actor";
import { cureSpells } from "../data/tables.json";
import type { Attempt } from "../state";

export function isCure(spell: SpellFigures): boolean {
  return cureSpells.some((cure) => cure.name === spell.name);
}

/** BL6: in any system, a cure that has a target rolls its own healing. Its reverse is left to the DM. */
export function applyCure(actor: Actor, { spell, target, reversed }: Attempt): void {
  const cure = cureSpells.find(({ name }) => name === spell.name);
  if (!cure || !target || reversed) return;
  actor.cure(target, actor.dice.sum("healing", "Healing", cure.dice, cure.sides, cure.plus));
}
