import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";
import { study } from "./begin";

/** Begins the study that readies this caster as before, if one is wanted and the rules allow it. */
export function beginRoutine(scene: Scene, { who, system, actor }: CasterRef): boolean {
  const order = actor.is("free") ? system.routine?.(actor) : undefined;
  return order !== undefined && !scene.attempt(() => study(scene, { ...order, ...who }));
}

/** A character is at one study at a time, so one with several classes gets ready once for each. */
export function getReady(scene: Scene, id: string): boolean {
  return scene.casters(id).some((caster) => beginRoutine(scene, caster));
}
