import { type CommandOf, type Refused, refuse } from "@dweomer/events";
import type { Scene } from "../../engine/scene/scene";
import { fightersOf } from "../../engine/state/game";
import { NO_FIGHT } from "./join";

/** C11: those who are on a surprised side lose the first round. */
export function surprise(scene: Scene, { side }: Pick<CommandOf<"surprise">, "side">): Refused | undefined {
  const { combat } = scene.game;
  if (!combat) return NO_FIGHT;
  if (combat.round > 1 || combat.stage === "act")
    return refuse("wrong-phase", "A side can be surprised only before the first initiative of a fight.");
  const fighters = fightersOf(scene.game).map(({ fighter }) => fighter);
  if (!fighters.some((fighter) => (side ? fighter?.side === side : fighter?.surprised)))
    return refuse("invalid", side ? "Nobody on that side is in the fight." : "Nobody is surprised.");
  scene.emit({ type: "side.surprised", side: side ?? undefined });
  return undefined;
}
