import { type CasterClass, type Refused, refuse } from "@dweomer/events";
import type { Actor } from "../actor";
import type { Scene } from "../scene";
import { listed } from "../words";

/** The caster that a command means. Without `as`, it is the only one, or else the only one that `fits`. */
export function chooseCaster(
  scene: Scene,
  { character, as }: { character: string; as?: CasterClass },
  fits: (actor: Actor) => boolean = () => false,
): Actor | Refused {
  const { name } = scene.character(character);
  const actors = scene.actors(character).filter((actor) => as === undefined || actor.as === as);
  if (actors.length === 0) return refuse("invalid", `${name} is not a ${as ?? "caster"}.`);
  const [chosen, rival] = actors.length === 1 ? actors : actors.filter(fits);
  if (chosen && !rival) return chosen;
  const classes = listed(
    actors.map((actor) => actor.as),
    "or",
  );
  return refuse("invalid", `Say whether ${name} does this as a ${classes}.`);
}
