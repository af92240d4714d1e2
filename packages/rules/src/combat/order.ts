import type { FighterView } from "@dweomer/events";
import { can } from "../machine";
import type { Character, Combat } from "../state";

export type Turn = NonNullable<FighterView["turn"]>;

function standing({ phase, fighter, casting }: Character, { round }: Combat): Turn {
  if (fighter?.acted) return "done";
  if (!can(phase, "activate") && !can(phase, "interrupt")) return "out";
  const { round: due, unread } = casting?.timing ?? {};
  if (unread !== undefined || (due !== undefined && due > round)) return "later";
  if (due === round) return "last";
  return fighter?.count === undefined ? "out" : "waiting";
}

/**
 * C11: whose moment it is, among the fighters that are given. The lowest count that has not acted is "now", and equal
 * counts are simultaneous. Castings that fall due with the round's end come once everyone else is done.
 */
export function turnsOf(fighters: Character[], combat: Combat): Map<string, Turn> {
  const turns = new Map(fighters.map((each) => [each.id, standing(each, combat)]));
  const waiting = fighters.filter(({ id }) => turns.get(id) === "waiting");
  const moment = Math.min(...waiting.map(({ fighter }) => fighter?.count ?? Infinity));
  const next =
    waiting.length > 0
      ? waiting.filter(({ fighter }) => fighter?.count === moment)
      : fighters.filter(({ id }) => turns.get(id) === "last");
  for (const { id } of next) turns.set(id, "now");
  return turns;
}
