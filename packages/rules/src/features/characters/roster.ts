import { type CommandOf, type Refused, refuse } from "@dweomer/events";
import type { Scene } from "../../engine/scene/scene";
import { comeBack } from "../activity/come-back";
import { undergo } from "../activity/upsets";
import { resizeAllPools } from "../casters/pools";
import { tooManyCharacters } from "./add-character";

export function retire(scene: Scene, { character }: CommandOf<"retire">): undefined {
  undergo(scene, character, { type: "stopped" });
  if (scene.character(character).fighter) scene.emit({ type: "fighter.left", character });
  scene.emit({ type: "character.retired", character });
}

export function recall(scene: Scene, { retired: character }: CommandOf<"recall">): Refused | undefined {
  if (!scene.game.retired[character]) return refuse("not-found", `There is no retired character "${character}".`);
  const refused = tooManyCharacters(scene.game, 1);
  if (refused) return refused;
  comeBack(scene, character, "recalled");
  // The house rules may have changed while it was away.
  resizeAllPools(scene, character);
  return undefined;
}
