import type { CasterClass, Refused } from "@dweomer/events";
import { listed, refuse } from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";

/** The caster that a command means. Without `as`, it is the only one, or else the only one that `fits`. */
export function chooseCaster(
  scene: Scene,
  { character, as }: { character: string; as?: CasterClass },
  fits: (caster: CasterRef) => boolean,
): CasterRef | Refused {
  const { name } = scene.character(character);
  const casters = scene.casters(character).filter(({ who }) => as === undefined || who.as === as);
  if (casters.length === 0) return refuse("invalid", `${name} is not a ${as ?? "caster"}.`);
  const [chosen, rival] = casters.length === 1 ? casters : casters.filter(fits);
  if (chosen && !rival) return chosen;
  const classes = casters.map(({ who }) => who.as);
  return refuse("invalid", `Say whether ${name} does this as a ${listed(classes, "or")}.`);
}
