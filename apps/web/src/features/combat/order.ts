import type { CharacterView, CombatView, FighterView, View } from "@dweomer/events";
import { is } from "@dweomer/rules/engine/statechart/activity";
import { rankOf } from "@dweomer/rules/features/order/turns";
import { inOrder } from "../members/roles";

export type Standing =
  Exclude<FighterView["turn"], "waiting" | undefined> | "interrupted" | "declared" | "rolling" | "dead";

/** One stop in the round: a fighter, or monsters of a kind who share a count. */
export interface Stop {
  /** The first stands for them all. Any who cannot act come last. */
  ids: string[];
  /** "Orc 3", or "Orc ×12". */
  name: string;
  count?: number;
  standing?: Standing;
  hidden: boolean;
}

const AFTER_THE_COUNTS: (Standing | undefined)[] = ["last", "later", "out", "dead"];
/** Of monsters who stand differently, those who have most left to do speak for the group. */
const LEADING: (Standing | undefined)[] = ["now", undefined, "done", "out", "dead"];

function standingOf(
  character: CharacterView,
  { turn, acted, count, stopped, surprised }: FighterView,
): Standing | undefined {
  if (character.activity === "dead") return "dead";
  if (!turn && (stopped || surprised || !is(character, "can act"))) return "out";
  if (!turn) return is(character, "casting") ? "declared" : undefined;
  if (acted === "interrupted") return acted;
  if (count === undefined && "hp" in character && character.awaitedRoll) return "rolling";
  return turn === "waiting" ? undefined : turn;
}

/** "Orc", for "Orc 3". */
export function kindOf(name: string): string {
  return name.replace(/ \d+$/, "");
}

export function isOut({ standing }: Pick<Stop, "standing">): boolean {
  return standing === "out" || standing === "dead";
}

/** The round from first to last. Monsters share a stop, and those of them who cannot act stay with the rest. */
export function stopsOf(combat: CombatView, characters: View["characters"]): Stop[] {
  const fighters = inOrder(characters).flatMap(([id, character]) => {
    const fighter = combat.fighters[id];
    if (!fighter) return [];
    const standing = standingOf(character, fighter);
    const hidden = character.visibility === "hidden";
    // A spell needs a stop of its own.
    const alone =
      !fighter.group || fighter.casting || standing === "interrupted" || ("hp" in character && character.release);
    const group = alone ? id : [fighter.group, kindOf(character.name), fighter.side, character.visibility].join();
    return {
      id,
      name: character.name,
      group,
      standing,
      hidden,
      count: isOut({ standing }) ? undefined : fighter.count,
    };
  });
  const seated = fighters.map(({ id }) => id);
  const stops: (Stop & { group: string })[] = [];
  for (const { id, ...fighter } of fighters.sort(
    (one, other) => LEADING.indexOf(one.standing) - LEADING.indexOf(other.standing),
  )) {
    const stop = stops.find(
      ({ group, count }) => group === fighter.group && (count === fighter.count || isOut(fighter)),
    );
    if (stop) stop.name = `${kindOf(fighter.name)} ×${stop.ids.push(id)}`;
    else stops.push({ ...fighter, ids: [id] });
  }
  const lateness = ({ standing }: Stop): number => AFTER_THE_COUNTS.indexOf(standing);
  const seat = ({ ids }: Stop): number => seated.findIndex((id) => ids.includes(id));
  return stops.sort(
    (one, other) =>
      rankOf(one.count, combat) - rankOf(other.count, combat) ||
      lateness(one) - lateness(other) ||
      seat(one) - seat(other),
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
