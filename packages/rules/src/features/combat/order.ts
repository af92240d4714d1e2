import type { FighterView } from "@dweomer/events";
import type { Casting, Character } from "../../engine/state/character";
import type { Combat } from "../../engine/state/game";
import { is } from "../../engine/statechart/activity";

export type Turn = NonNullable<FighterView["turn"]>;

/** As much of a character as the order of a fight depends on. */
type InOrder = Pick<Character, "id" | "activity" | "fighter"> & { casting?: Pick<Casting, "timing"> };

function standing(character: InOrder, round: number): Turn {
  const { fighter, casting } = character;
  if (fighter?.acted) return "done";
  if (!is(character, "can act")) return "out";
  const { round: due, unread } = casting?.timing ?? {};
  if (unread !== undefined || (due !== undefined && due > round)) return "later";
  if (due === round) return "last";
  return fighter?.count === undefined ? "out" : "waiting";
}

/**
 * C11: whose moment it is, among the fighters that are given. The lowest count that has not acted is "now", and equal
 * counts are simultaneous. Castings that fall due with the round's end come once everyone else is done.
 */
export function turnsOf(fighters: InOrder[], { round }: Pick<Combat, "round">): Map<string, Turn> {
  const turns = new Map(fighters.map((each) => [each.id, standing(each, round)]));
  const waiting = fighters.filter(({ id }) => turns.get(id) === "waiting");
  const moment = Math.min(...waiting.map(({ fighter }) => fighter?.count ?? Infinity));
  const next =
    waiting.length > 0
      ? waiting.filter(({ fighter }) => fighter?.count === moment)
      : fighters.filter(({ id }) => turns.get(id) === "last");
  for (const { id } of next) turns.set(id, "now");
  return turns;
}
