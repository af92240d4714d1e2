import type { FighterView } from "@dweomer/events";
import type { Casting, Character, Effect } from "../../engine/state/character";
import type { Combat, Game } from "../../engine/state/game";
import { present } from "../../engine/state/present";
import { isStopped } from "../../engine/state/stopped";
import { is } from "../../engine/statechart/activity";

/** As much of a character as the order of a fight depends on. */
type InOrder = Pick<Character, "id" | "activity" | "fighter"> & {
  casting?: Pick<Casting, "timing">;
  effects: Record<string, Pick<Effect, "stops">>;
};

/** Where each fighter stands in this round, by id. */
export type Order = Record<string, FighterView>;

/** C11: a long casting goes off as a round ends, or when the DM says, and so has no count. */
export function isLong({ casting }: Pick<InOrder, "casting">): boolean {
  return casting?.timing?.round !== undefined || casting?.timing?.unread !== undefined;
}

/** Sorts counts from first to last. Whatever has none comes after them all. */
export function rankOf(count: number | undefined, { highestFirst }: Pick<Combat, "highestFirst">): number {
  return count === undefined ? Number.MAX_SAFE_INTEGER : highestFirst ? -count : count;
}

function turnOf(character: InOrder, round: number): FighterView["turn"] {
  const { fighter, casting } = character;
  if (fighter?.acted) return "done";
  if (!is(character, "can act") || isStopped(character)) return "out";
  if (isLong(character)) return (casting?.timing?.round ?? Infinity) > round ? "later" : "last";
  return fighter?.count === undefined && !fighter?.rolling ? "out" : "waiting";
}

/**
 * C11: the order among those of these characters who are fighting. The first count that has not acted is "now", and
 * equal counts are simultaneous. Castings that fall due with the round's end come once everyone else is done.
 */
export function orderOf(characters: InOrder[], combat: Pick<Combat, "round" | "stage" | "highestFirst">): Order {
  const order: Order = {};
  for (const each of characters.filter(({ fighter }) => fighter)) {
    const { side, count, acted } = present(each.fighter, "fighter");
    const turn = combat.stage === "act" ? turnOf(each, combat.round) : undefined;
    order[each.id] = {
      side,
      count: isLong(each) ? undefined : count,
      turn,
      casting: is(each, "casting") || undefined,
      stopped: isStopped(each) || undefined,
      acted,
    };
  }
  const places = Object.values(order);
  const waiting = places.filter(({ turn }) => turn === "waiting");
  // Nobody is up while a count is still being rolled.
  if (waiting.some(({ count }) => count === undefined)) return order;
  const first = Math.min(...waiting.map(({ count }) => rankOf(count, combat)));
  const queue = waiting.length > 0 ? waiting : places.filter(({ turn }) => turn === "last");
  for (const place of queue) if (waiting.length === 0 || rankOf(place.count, combat) === first) place.turn = "now";
  return order;
}

/** The order as the party knows it. A hidden fighter has no part in it but as `own`, since a wait would give it away. */
export function openOrder({ characters }: Game, combat: Combat, own?: string): Order {
  const inSight = Object.values(characters).filter(({ id, visibility }) => visibility !== "hidden" || id === own);
  return orderOf(inSight, combat);
}

/** Whether the round has come to this count: nobody is still to act before it, or someone has acted on it or after. */
export function hasComeTo(count: number, order: Order, combat: Combat): boolean {
  const places = Object.values(order);
  const isOnOrAfter = (place: FighterView): boolean =>
    place.count !== undefined && rankOf(place.count, combat) >= rankOf(count, combat);
  const toAct = places.filter(({ turn, count }) => turn === "waiting" || (turn === "now" && count !== undefined));
  return (
    toAct.every(isOnOrAfter) ||
    places.some((place) => place.acted && place.acted !== "interrupted" && isOnOrAfter(place))
  );
}
