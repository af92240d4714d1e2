import { isRefused } from "@dweomer/events";
import { rollDice } from "../../engine/formula/dice-text";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";
import type { Released } from "../../engine/state/character";
import { present } from "../../engine/state/present";
import { targetsOf } from "../../engine/state/targets";
import { putOn, startSpell } from "../effects/spells";
import { heal, healShare } from "../health/wounds";
import { type Figures, listedFigures } from "./offer";

/** SP9: the share of its damage or healing that a spell does. */
export function strengthOf({ twist }: Released): number {
  return twist === "halved" ? 1 / 2 : 1;
}

/** C12: a spell of damage lasts as long as its caster has it to hand, and leaves nothing on its targets unless it stops them. */
export function staysOnCaster({ does, stops }: Figures): boolean {
  return does === "damage" && !stops;
}

/** BL6: in any system, a healing spell that has a target does its own healing. */
function cure(scene: Scene, caster: string, target: string, { does, dice }: Figures, strength: number): void {
  // The dice fall even for one who has left the table, as they would for one who has hidden.
  const isThere = target in scene.game.characters;
  if (does === "full healing" && isThere) healShare(scene, target, strength);
  if (does !== "healing" || dice === undefined) return;
  const rolled = rollDice(dice, scene.dice(caster), "healing", "Healing");
  if (!isRefused(rolled) && isThere) heal(scene, target, Math.max(0, Math.floor(rolled.total * strength)), "cure");
}

/** The spell that has just been released heals its targets, and its effect begins. */
export function takeEffect(scene: Scene, caster: CasterRef): void {
  const id = caster.who.character;
  const release = present(scene.character(id).release, "release");
  const { casting, twist } = release;
  const { characters } = scene.game;
  const targets = twist === "rebounded" ? [] : targetsOf(casting);
  const figures = targets.length > 0 ? listedFigures(scene, id, release) : {};
  for (const target of targets) cure(scene, id, target, figures, strengthOf(release));

  // With `target` alone, an effect stays on its caster.
  const bearers = casting.targets && !staysOnCaster(figures) ? targets.filter((target) => target in characters) : [];
  startSpell(scene, caster, release, bearers);
  const effect = scene.character(id).release?.effect;
  if (effect === undefined || bearers.length === 0) return;
  // Aimed only at the hidden, it must look like a spell that is aimed at nobody.
  if (bearers.some((target) => characters[target]?.visibility !== "hidden"))
    scene.emit({ type: "effect.aimed", character: id, effect });
  putOn(scene, id, effect, bearers, { stops: figures.stops, awaitsSave: figures.save && true });
}
