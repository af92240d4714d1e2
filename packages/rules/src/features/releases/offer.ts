import { type Refused, type ReleaseView, refuse, type Spell } from "@dweomer/events";
import { deedOf, diceOf, saveOf } from "../../engine/rulebook/spell-dice";
import { attemptOf, levelCastAt } from "../../engine/scene/offer";
import type { Scene } from "../../engine/scene/scene";
import type { Released } from "../../engine/state/character";
import { openRelease } from "../../engine/state/releases";
import { targetsOf } from "../../engine/state/targets";
import type { Caster } from "../../engine/system/caster";

/** A wand may hold a spell of another class's list. */
export function listingOf(caster: Caster, name: string): Spell | undefined {
  return caster.listed(name) ?? caster.lookUp(name);
}

export function releaseMeant(
  scene: Scene,
  { character, spell }: { character: string; spell: string },
): Released | Refused {
  const release = openRelease(scene.character(character), scene.game.clock);
  if (release?.casting.spell.name === spell) return release;
  return refuse("wrong-phase", `${scene.character(character).name} has no ${spell} waiting to be dealt.`);
}

export type Figures = Pick<ReleaseView, "does" | "dice" | "save" | "shared" | "stops">;

/** What the lists say of a released spell, at the level at which it was cast. A reverse is left to the DM. */
export function listedFigures(scene: Scene, id: string, { casting }: Released): Figures {
  const caster = scene.caster(id, casting.as);
  const spell = casting.reversed ? undefined : listingOf(caster.actor, casting.spell.name);
  if (!spell) return {};
  const does = deedOf(spell);
  return {
    does,
    dice: does && diceOf(spell, levelCastAt(caster, attemptOf(scene, caster, casting))),
    save: saveOf(spell),
    shared: spell.shared || undefined,
    stops: spell.stops || undefined,
  };
}

/** C17: what a release leaves to be done. SP9: a rebound heals nobody, and its damage is its own caster's. */
export function offerOf(scene: Scene, id: string, release: Released): ReleaseView {
  const { casting, twist, rolled, saves } = release;
  const listed = listedFigures(scene, id, release);
  const targets = twist === "rebounded" ? [id] : targetsOf(casting);
  const kept = listed.does ? undefined : scene.character(id).spellDice[casting.spell.name];
  // BL6: a cure with a target has done its own healing.
  const isDone = (listed.does === "full healing" || (listed.does === "healing" && listed.dice)) && targets.length > 0;
  return {
    spell: casting.spell.name,
    targets: targets.length > 0 ? targets : undefined,
    ...listed,
    does: isDone ? undefined : (listed.does ?? ((rolled ?? kept) ? "damage" : undefined)),
    dice: isDone ? undefined : (rolled?.notation ?? listed.dice ?? kept),
    total: rolled?.total,
    faces: rolled?.faces,
    saves,
  };
}

/** Whether the DM has anything to settle: dice, the targets' saves, or whom a spell stops. */
export function needsRuling({ does, targets, save, stops }: ReleaseView): boolean {
  return Boolean(does ?? (targets ? save : stops));
}
