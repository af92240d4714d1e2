import type { Refused } from "@dweomer/events";
import type { Who } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";

/** A refusal if another of the character's classes blocks this one's magic, as a feeble mind does (SP9). */
export function hindranceTo(scene: Scene, { character, as }: Who): Refused | undefined {
  const others = Object.keys(scene.character(character).casters).filter((other) => other !== as);
  return others
    .map((other) => scene.caster(character, other))
    .map(({ system, actor }) => system.hindrance?.(actor))
    .find(Boolean);
}
