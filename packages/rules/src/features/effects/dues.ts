import type { Scene } from "../../engine/scene/scene";
import type { Effect } from "../../engine/state/character";
import type { Game } from "../../engine/state/game";
import { bearersOf } from "../../engine/state/targets";
import type { Due } from "../../engine/system/deeds";
import { hasComeTo, openOrder } from "../order/turns";
import { breakOff } from "./begin";

/** C12: in a fight, an effect outlasts the start of its last round until its count comes, or the clock moves on. */
function awaitsCount(game: Game, character: string, endsAt: number, count: Effect["count"]): boolean {
  const { combat } = game;
  if (!combat || count === undefined) return false;
  const isItsRound = combat.stage === "act" && (combat.rolledAt ?? 0) >= endsAt;
  return !isItsRound || count === "last" || !hasComeTo(count, openOrder(game, combat, character), combat);
}

export function effectDues(scene: Scene, character: string): Due[] {
  const bearer = scene.character(character);
  const { effects, casting } = bearer;
  const dues: Due[] = [];
  for (const [effect, { began, endsAt, count, cause, stops, aimed }] of Object.entries(effects)) {
    if (aimed && bearersOf(scene.game.characters, bearer, effect).length === 0)
      dues.push({ at: began, happen: () => scene.emit({ type: "effect.ended", character, effect, unborne: true }) });
    // C17: a save that nobody has called by the time that the clock moves has failed.
    if (stops && casting && !casting.forced) dues.push({ at: began + 1, happen: () => breakOff(scene, character) });
    if (endsAt === undefined) continue;
    const at = awaitsCount(scene.game, character, endsAt, count) ? endsAt + 1 : endsAt;
    dues.push({ at, happen: () => scene.emit({ type: "effect.ended", character, effect, cause, stops }) });
  }
  return dues;
}
