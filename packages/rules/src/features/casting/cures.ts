import type { Actor } from "../../engine/system/actor";
import type { Attempt } from "../../engine/system/casting-rules";
import { cureOf } from "../../engine/system/cures";

/** BL6: in any system, a cure that has a target rolls its own healing. Its reverse is left to the DM. */
export function applyCure(actor: Actor, { spell, target, reversed }: Attempt): void {
  const cure = cureOf(spell);
  if (!cure || !target || reversed) return;
  const amount = actor.dice.sum("healing", "Healing", cure.dice, cure.sides, cure.plus);
  actor.reach(target, (patient) => patient.cure(amount));
}
