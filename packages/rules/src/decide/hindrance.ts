import type { Refused } from "@dweomer/events";
import type { Actor } from "../actor";

/** Why another of the character's classes keeps this one from its magic, if one does. */
export function hindranceTo({ scene, id, as }: Actor): Refused | undefined {
  const others = scene.actors(id).filter((other) => other.as !== as);
  return others.map((other) => other.system.hindrance?.(other)).find(Boolean);
}
