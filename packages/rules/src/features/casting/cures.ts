import type { SpellFigures } from "@dweomer/events";
import type { Actor } from "../../engine/system/actor";
import type { Caster } from "../../engine/system/caster";
import type { Attempt } from "../../engine/system/casting-rules";

const HEALING_DICE = /^(?<count>\d+)d(?<sides>\d+)(?: \+ (?<plus>\d+))?$/;

/** A wand may hold a spell of another class's list. */
export function healingOf(caster: Caster, { name }: SpellFigures): string | undefined {
  return (caster.listed(name) ?? caster.lookUp(name))?.healing;
}

/** BL6: in any system, a healing spell that has a target does its own healing. Its reverse is left to the DM. */
export function applyCure(actor: Actor, { spell, target, reversed }: Attempt, strength = 1): void {
  if (!target || reversed) return;
  const healing = healingOf(actor, spell);
  if (healing === "all") actor.reach(target, (patient) => patient.healShare(strength));
  const dice = healing?.match(HEALING_DICE)?.groups;
  if (!dice) return;
  const amount = actor.dice.sum("healing", "Healing", Number(dice.count), Number(dice.sides), Number(dice.plus ?? 0));
  actor.reach(target, (patient) => patient.cure(Math.floor(amount * strength)));
}
