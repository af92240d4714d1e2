import type { Audience, CombatView, FighterView } from "@dweomer/events";
import type { Character, Combat } from "../state";
import { turnsOf } from "./order";

/** `seen` are the characters whom the audience can see. The order is worked out among them alone. */
export function combatView(combat: Combat, seen: Character[], audience: Audience): CombatView {
  const turns =
    combat.stage === "act"
      ? turnsOf(
          seen.filter(({ fighter }) => fighter),
          combat,
        )
      : undefined;
  const fighters: Record<string, FighterView> = {};
  for (const { id, fighter, monster } of seen) {
    if (!fighter) continue;
    fighters[id] = {
      side: fighter.side,
      count: fighter.count,
      turn: turns?.get(id),
      monster: audience === "dm" ? monster : undefined,
    };
  }
  return { round: combat.round, stage: combat.stage, fighters };
}
