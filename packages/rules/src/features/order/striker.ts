import type { CombatView } from "@dweomer/events";
import { rankOf } from "./turns";

/**
 * C11: whose blow it is, when nobody says. The order has moved on by the time that a spell's damage is dealt, so a spell
 * just released at the other side comes first. Then it is whoever is up with a free hand, or whoever acted last.
 */
export function likelyStriker(
  combat: Pick<CombatView, "fighters" | "highestFirst">,
  victims: string[],
): string | undefined {
  const fighters = Object.entries(combat.fighters).map(([id, fighter]) => ({ ...fighter, id }));
  const up = fighters.filter(({ turn }) => turn === "now");
  const acted = fighters.filter(({ acted }) => acted && acted !== "interrupted");
  const lastRank = Math.max(...acted.map(({ count }) => rankOf(count, combat)));
  const latest = acted.filter(({ count }) => rankOf(count, combat) === lastRank);
  const released = latest.filter(({ acted }) => acted === "released");
  const free = up.filter(({ casting }) => !casting);
  const opposing = [...released, ...free].filter(({ side }) =>
    victims.some((id) => combat.fighters[id]?.side !== side),
  );
  return [...opposing, ...released, ...free, ...latest, ...up][0]?.id;
}
