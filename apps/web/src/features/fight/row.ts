import type { CharacterView, CombatView, FighterView, View } from "@dweomer/events";
import { type Stop, stopsOf } from "../combat/order";
import type { Subject } from "../members/subject";

export interface Fighter extends FighterView {
  id: string;
  character: CharacterView;
}

/** A stop in the round, with everything that its row draws. */
export interface Row extends Stop {
  /** The one who stands for the row. */
  lead: Fighter;
  /** By name. */
  fighters: Fighter[];
  /** Those of them whose numbers the reader sees. */
  subjects: Subject[];
}

export function rowsOf(combat: CombatView, characters: View["characters"]): Row[] {
  return stopsOf(combat, characters).flatMap((stop) => {
    const all = stop.ids.flatMap((id) => {
      const [place, character] = [combat.fighters[id], characters[id]];
      return place && character ? { ...place, id, character } : [];
    });
    const [lead] = all;
    const fighters = all.sort((one, other) =>
      one.character.name.localeCompare(other.character.name, "en", { numeric: true }),
    );
    const subjects = fighters.flatMap(({ id, character }) => ("hp" in character ? { id, character } : []));
    return lead ? { ...stop, lead, fighters, subjects } : [];
  });
}

/** The row's one character, unless it is a group or is masked. */
export function soleSubject({ fighters, subjects }: Row): Subject | undefined {
  return fighters.length === 1 ? subjects[0] : undefined;
}

/** Whether a group's members have counts of their own, having each rolled initiative. */
export function isStrungOut({ fighters }: Row): boolean {
  return new Set(fighters.flatMap(({ count, turn }) => (turn === "out" ? [] : (count ?? [])))).size > 1;
}

export function armourClassOf({ subjects }: Row): number | undefined {
  return subjects[0]?.character.profile?.armourClass;
}

export function isAlive({ character }: Pick<Fighter, "character">): boolean {
  return character.activity !== "dead";
}

/** The row whose moment it is. Of several on one count a caster comes first, since a spell needs releasing. */
export function dueRow(rows: Row[]): Row | undefined {
  const up = rows.filter(({ standing }) => standing === "now");
  return up.find(({ lead }) => lead.casting) ?? up[0];
}
