import type { CharacterEvent, Price, Sum } from "@dweomer/events";
import { signed } from "@dweomer/events";
import type { SeenCharacter, SeenOpen } from "../../engine/scene/seen";
import { usedUp } from "../../engine/state/pools";
import { hoursText, term } from "../../engine/text/words";

/** How an event moves a pool, the purse or burned hit points: spending is positive. */
export function spendingOf(event: CharacterEvent): Price | undefined {
  switch (event.type) {
    case "pool.paid":
    case "pool.spent":
      return { [event.pool]: event.amount };
    case "pool.refunded":
    case "pool.restored":
      return { [event.pool]: -event.amount };
    case "hp.burned":
      return { hp: event.amount };
    case "hp.healed":
      return { healed: -event.amount };
    case "coins.paid":
      return { coins: event.amount };
    default:
      return undefined;
  }
}

function arithmetic(from: number, change: number): string {
  return `${signed(from)} ${term(change)} = ${signed(from + change)}`;
}

/** The arithmetic of an event, from the character just before it. */
export function sumOf(event: CharacterEvent, { hp, coins, casters, items }: SeenOpen): Sum | undefined {
  const why = "why" in event ? event.why : undefined;
  const pool = "pool" in event ? casters[event.as]?.pools[event.pool] : undefined;
  switch (event.type) {
    case "pool.paid":
    case "pool.spent":
      return pool && { of: event.pool, text: arithmetic(pool.now, -usedUp(pool, event.amount)), why };
    case "pool.refunded":
    case "pool.restored":
      return pool && { of: event.pool, text: arithmetic(pool.now, usedUp(pool, event.amount)), why };
    case "pool.set":
      return pool && { of: event.pool, text: `${signed(pool.now)} → ${signed(event.now)}`, why };
    case "pool.sized": {
      const sized = `${signed(event.now)} of ${event.max}`;
      return { of: event.pool, text: pool ? `${signed(pool.now)} of ${pool.max} → ${sized}` : sized, why };
    }
    case "hp.lost":
    case "hp.burned":
      return { of: "hp", text: arithmetic(hp.now, -event.amount), why };
    case "hp.healed":
      return { of: "hp", text: arithmetic(hp.now, event.amount), why };
    case "hp.set":
      return { of: "hp", text: `${signed(hp.now)} of ${hp.max} → ${signed(event.now)} of ${event.max}`, why };
    case "coins.paid":
      return { of: "coins", text: coins === undefined ? `${event.amount}` : arithmetic(coins, -event.amount), why };
    case "item.charged": {
      const item = items.find(({ id }) => id === event.item);
      return item && { text: `${item.name}: charges ${item.charges ?? 0} → ${event.charges}` };
    }
    case "caster.noted":
      return why === undefined ? undefined : { text: why };
    case "effect.began":
      return event.duration === undefined || event.cause
        ? undefined
        : { text: `${event.name} lasts: ${event.duration}` };
    case "spell.studied":
      return { text: `${event.spell}: ${hoursText(event.seconds)} of study so far`, why };
    case "spell.marked":
      return why === undefined ? undefined : { text: event.spell.name, why };
    default:
      return undefined;
  }
}

/** For a downtime, whose every step would fill pages: where each number began and where it ended. */
export function netSums(was: SeenCharacter | undefined, now: SeenCharacter | undefined): Sum[] {
  if (was?.sight !== "open" || now?.sight !== "open") return [];
  const pools = Object.keys(now.casters).flatMap((as) =>
    Object.entries(now.casters[as]?.pools ?? {}).map(
      ([name, pool]) => [name, was.casters[as]?.pools[name]?.now, pool.now] as const,
    ),
  );
  return [["hp", was.hp.now, now.hp.now] as const, ["coins", was.coins, now.coins] as const, ...pools].flatMap(
    ([of, from = 0, to = 0]) => (from === to ? [] : [{ of, text: `${signed(from)} → ${signed(to)}` }]),
  );
}
