import type { Scene } from "../../engine/scene/scene";

/** Nothing falls due for the dead or the retired, so their systems start their clocks again. */
export function comeBack(scene: Scene, character: string, how: "revived" | "recalled"): void {
  scene.emit({ type: `character.${how}`, character });
  for (const { system, actor } of scene.casters(character)) system.enteredPlay?.(actor);
}
