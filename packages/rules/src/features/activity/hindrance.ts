import type { Refused } from "@dweomer/events";
import type { Who } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";

/** Why another of the character's classes keeps this one from its magic, if one does. */
export function hindranceTo(scene: Scene, { character, as }: Who): Refused | undefined {
  const others = Object.keys(scene.character(character).casters).filter((other) => other !== as);
  return others
    .map((other) => scene.caster(character, other))
    .map(({ system, actor }) => system.hindrance?.(actor))
    .find(Boolean);
}
