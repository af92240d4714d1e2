import { type CommandOf, type Refused, refuse } from "@dweomer/events";
import type { Scene } from "../scene";
import { addCaster } from "./add-caster";
import { tooManyCharacters } from "./add-character";
import { disturb } from "./interruption";

export function retire(scene: Scene, { character }: CommandOf<"retire">): undefined {
  disturb(scene, character, "cancelled");
  if (scene.character(character).fighter) scene.emit({ type: "fighter.left", character });
  scene.emit({ type: "character.retired", character });
}

export function recall(scene: Scene, { retired: character }: CommandOf<"recall">): Refused | undefined {
  if (!scene.game.retired[character]) return refuse("not-found", `There is no retired character "${character}".`);
  const refused = tooManyCharacters(scene.game, 1);
  if (refused) return refused;
  scene.emit({ type: "character.recalled", character });
  // The house rules may have changed while it was away.
  for (const actor of scene.actors(character)) actor.refit();
  return undefined;
}

export function removeCaster(
  scene: Scene,
  { character, as }: Omit<CommandOf<"remove-caster">, "id" | "type">,
): Refused | undefined {
  const { name, casters, casting, study } = scene.character(character);
  if (!casters[as]) return refuse("invalid", `${name} is not a ${as}.`);
  if (casting?.as === as || study?.as === as) disturb(scene, character, "cancelled");
  scene.emit({ type: "caster.removed", character, as });
  return undefined;
}

export function addClass(scene: Scene, { character, caster, replace }: CommandOf<"add-caster">): Refused | undefined {
  const refused = replace ? removeCaster(scene, { character, as: caster.class }) : undefined;
  return refused ?? addCaster(scene, character, caster);
}
