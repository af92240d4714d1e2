import { type Refused, refuse } from "@dweomer/events";
import { DEATH_AT, optionOf } from "../../engine/rulebook/options";
import type { Scene } from "../../engine/scene/scene";
import { is } from "../../engine/statechart/activity";
import { comeBack } from "../activity/come-back";
import { setHitPoints, weighWounds } from "./wounds";

/** C14: sets any of a character's hit point figures, and adjusts the others to fit. */
export function setWounds(
  scene: Scene,
  id: string,
  given: { now?: number; max?: number; burned?: number; deep?: number },
): Refused | undefined {
  const character = scene.character(id);
  const { name, hp } = character;
  const max = given.max ?? hp.max;
  // C10: hit points are only capped at a new max.
  const now = given.now ?? Math.min(hp.now, max - (given.burned ?? 0));
  if (given.burned && given.burned > max - now) {
    return refuse(
      "invalid",
      `${name} is missing ${Math.max(0, max - now)} hit points, so ${given.burned} cannot be burned.`,
    );
  }
  const burned = given.burned ?? hp.burned;
  const burnsDeep = scene.casters(id).some(({ system }) => system.burnsDeep);
  setHitPoints(scene, id, {
    now,
    max,
    burned,
    deep: given.deep ?? hp.deep + (burnsDeep ? Math.max(0, burned - hp.burned) : 0),
  });
  if (is(character, "dead") && given.now !== undefined && now > optionOf(scene.game, DEATH_AT)) {
    comeBack(scene, id, "revived");
  }
  weighWounds(scene, id);
  return undefined;
}
