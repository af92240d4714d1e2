import type { CharacterView, CombatView, FighterView, View } from "@dweomer/events";
import { is } from "@dweomer/rules/engine/statechart/activity";
import { rankOf } from "@dweomer/rules/features/order/turns";
import { inOrder } from "../members/roles";

export type Standing = Exclude<FighterView["turn"], "waiting" | undefined> | "interrupted" | "declared" | "rolling";

/** One stop in the round: a fighter, or several of a kind who stand alike. */
export interface Stop {
  ids: string[];
  /** "Orc 3", or "Orc ×12". */
  name: string;
  count?: number;
  standing?: Standing;
  hidden: boolean;
}

const AFTER_THE_COUNTS: (Standing | undefined)[] = ["last", "later", "out"];

function standingOf(character: CharacterView, { turn, acted, count }: FighterView): Standing | undefined {
  if (!turn) return is(character, "casting") ? "declared" : undefined;
  if (acted === "interrupted") return acted;
  if (count === undefined && "hp" in character && character.awaitedRoll) return "rolling";
  return turn === "waiting" ? undefined : turn;
}

/** The round from first to last. Numbered monsters share a stop, so that twenty of them fit on a line. */
export function stopsOf(combat: CombatView, characters: View["characters"]): Stop[] {
  const stops = new Map<string, Stop>();
  for (const [id, character] of inOrder(characters)) {
    const fighter = combat.fighters[id];
    if (!fighter || character.activity === "dead") continue;
    const kind = character.name.replace(/ \d+$/, "");
    const standing = standingOf(character, fighter);
    const place = {
      count: standing === "out" ? undefined : fighter.count,
      standing,
      hidden: character.visibility === "hidden",
    };
    const key = JSON.stringify([kind, fighter.side, place]);
    const ids = [...(stops.get(key)?.ids ?? []), id];
    stops.set(key, { ...place, ids, name: ids.length > 1 ? `${kind} ×${ids.length}` : character.name });
  }
  const lateness = ({ standing }: Stop): number => AFTER_THE_COUNTS.indexOf(standing);
  return [...stops.values()].sort(
    (one, other) => rankOf(one.count, combat) - rankOf(other.count, combat) || lateness(one) - lateness(other),
  );
}

export interface Unreleased {
  id: string;
  name: string;
  spell: string;
}

/** The spells of those whose turn is one of `turns`, leaving out any that the round's end will release by itself. */
export function unreleased({ combat, characters }: View, turns: FighterView["turn"][]): Unreleased[] {
  return inOrder(characters).flatMap(([id, character]) => {
    const casting = "hp" in character && character.casting;
    const due = casting && casting.dueRound === undefined && turns.includes(combat?.fighters[id]?.turn);
    return due ? { id, name: character.name, spell: casting.spell } : [];
  });
}
