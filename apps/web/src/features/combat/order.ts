import type { CharacterView, CombatView, FighterView, View } from "@dweomer/events";
import { is } from "@dweomer/rules/engine/statechart/activity";
import { rankOf } from "@dweomer/rules/features/order/turns";
import { inOrder } from "../members/roles";

export type Standing =
  Exclude<FighterView["turn"], "waiting" | undefined> | "interrupted" | "declared" | "rolling" | "dead";

/** One stop in the round: a fighter, or a group of monsters, who stand at the count of those who are next. */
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

/** "3", for "Orc 3". The first of a kind may have no number in its name. */
export function numberOf(name: string): string {
  return name.slice(kindOf(name).length + 1) || "1";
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
  const distance = ({ count, standing }: Pick<Stop, "count" | "standing">): number =>
    rankOf(count, combat) * (standing === "done" ? -1 : 1);
  for (const { id, ...fighter } of fighters.sort(
    (one, other) => LEADING.indexOf(one.standing) - LEADING.indexOf(other.standing) || distance(one) - distance(other),
  )) {
    const stop = stops.find(({ group }) => group === fighter.group);
    if (stop) stop.name = `${kindOf(fighter.name)} ×${stop.ids.push(id)}`;
    else stops.push({ ...fighter, ids: [id] });
  }
  const lateness = ({ standing }: Stop): number => AFTER_THE_COUNTS.indexOf(standing);
  const side = ({ ids }: Stop): number => Number(ids.some((id) => combat.fighters[id]?.side === "foes"));
  const seat = ({ ids }: Stop): number => seated.findIndex((id) => ids.includes(id));
  return stops.sort(
    (one, other) =>
      rankOf(one.count, combat) - rankOf(other.count, combat) ||
      lateness(one) - lateness(other) ||
      side(one) - side(other) ||
      seat(one) - seat(other),
  );
}

/** Who is up once those who are up now are done. It may be more of the same group. */
export function nextStop(combat: CombatView, characters: View["characters"]): Stop | undefined {
  const waiting = Object.entries(combat.fighters).filter(([, { turn }]) => turn === "waiting" || turn === "last");
  const [next] = stopsOf({ ...combat, fighters: Object.fromEntries(waiting) }, characters);
  return stopsOf(combat, characters).find(({ ids }) => ids.some((id) => next?.ids.includes(id)));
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
