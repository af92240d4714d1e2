import type { CharacterView, CombatView, FighterView, View } from "@dweomer/events";
import { is } from "@dweomer/rules/engine/statechart/activity";
import { inOrder } from "../members/roles";

export type Standing = Exclude<FighterView["turn"], "waiting" | undefined> | "interrupted" | "declared";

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

function standingOf(character: CharacterView, { turn }: FighterView): Standing | undefined {
  if (!turn) return is(character, "casting") ? "declared" : undefined;
  if (turn === "done" && "hp" in character && character.lastCast?.outcome === "interrupted") return "interrupted";
  return turn === "waiting" ? undefined : turn;
}

/** The round from first to last. Numbered monsters share a stop, so that twenty of them fit on a line. */
export function stopsOf({ fighters }: CombatView, characters: View["characters"]): Stop[] {
  const stops = new Map<string, Stop>();
  for (const [id, character] of inOrder(characters)) {
    const fighter = fighters[id];
    if (!fighter || character.activity === "dead") continue;
    const kind = character.name.replace(/ \d+$/, "");
    const standing = standingOf(character, fighter);
    // A long casting has rolled a count, but does not go off at it.
    const long = AFTER_THE_COUNTS.includes(standing) || ("hp" in character && character.casting?.dueRound);
    const place = { count: long ? undefined : fighter.count, standing, hidden: character.visibility === "hidden" };
    const key = JSON.stringify([kind, fighter.side, place]);
    const ids = [...(stops.get(key)?.ids ?? []), id];
    stops.set(key, { ...place, ids, name: ids.length > 1 ? `${kind} ×${ids.length}` : character.name });
  }
  const rank = ({ count, standing }: Stop): number =>
    count ?? Number.MAX_SAFE_INTEGER - AFTER_THE_COUNTS.length + AFTER_THE_COUNTS.indexOf(standing);
  return [...stops.values()].sort((one, other) => rank(one) - rank(other));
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
