import type { CombatView, FighterView } from "@dweomer/events";
import type { SeenTable } from "../../engine/scene/seen";
import { present } from "../../engine/state/present";
import { turnsOf } from "../../features/combat/order";

/** The order is worked out among those whom the audience can see, so that a hidden fighter never holds it up. */
export function combatView({ game: { combat, characters } }: SeenTable): CombatView | undefined {
  if (!combat) return undefined;
  const fighting = Object.values(characters).filter(({ fighter }) => fighter);
  const turns = combat.stage === "act" ? turnsOf(fighting, combat) : undefined;
  const fighters: Record<string, FighterView> = {};
  for (const each of fighting) {
    const { side, count } = present(each.fighter, "fighter");
    const monster = each.sight === "open" ? each.monster : undefined;
    fighters[each.id] = { side, count, turn: turns?.get(each.id), monster };
  }
  return { round: combat.round, stage: combat.stage, fighters };
}
