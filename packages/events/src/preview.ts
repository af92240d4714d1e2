import type { Line, ToldLine } from "./line";
import type { WantedRoll } from "./refusal";
import type { CharacterView, View } from "./view";

/** `POST /api/tables/:table/preview`: what a command would do. It stores nothing and rolls nothing. */
export interface Preview {
  /** The seq that it was worked out from. Send it as `basedOn`: a rewind or an amendment is `stale` after any more play. */
  basedOn: number;
  /** Absent when any of it depends on a roll. The fields below still hold all that does not. */
  view?: View;
  /** The game clock afterwards. Absent when it depends on a roll. */
  clock?: number;
  /** Only those who change, or may. */
  characters: Record<string, CharacterChange>;
  /** The command's line, or for an amendment the corrected one. It has only the dice that are already known. */
  line?: ForeseenLine;
  /** The dice that the line still lacks, some of them only if others fall a certain way. */
  unrolled: WantedRoll[];
  /** For a rewind: the lines and corrections that would be struck, and those that would stand again, the newest 100 of each. */
  struck?: { lines: Line[]; more: boolean };
  restored?: { lines: Line[]; more: boolean };
  /** For an amendment: each action since the corrected one, oldest first. One already dropped is listed if it may return. */
  later?: LaterAction[];
  /** For an amendment: as in `LaterAction`, of the corrected line. */
  ruleChanged?: true;
}

export interface CharacterChange {
  /** Absent for one who arrives. */
  before?: CharacterView;
  /** Absent for one who leaves. Whatever is `unsure` is left as it was before. */
  after?: CharacterView;
  /**
   * The parts that depend on a roll, as paths: ["activity"], ["casters", "wizard", "pools", "mana", "now"]. An empty path
   * stands for the whole character. Ask with `isUnsure`.
   */
  unsure: string[][];
}

export interface ForeseenLine extends ToldLine {
  /** The rest depends on a roll: `prose` tells only what is certain, which may be nothing. */
  partial?: boolean;
}

export interface LaterAction {
  /** As it reads now. Its `by` says whose it was. */
  line: ToldLine;
  /** "changed" when it stands with another outcome, and "unsure" when a roll decides whether or how it stands. */
  fate: "kept" | "changed" | "dropped" | "unsure";
  /** For a dropped one, as a sentence. */
  why?: string;
  /** For one that stands, where its words or its sums would differ. */
  becomes?: ForeseenLine;
  /** It was played under a rule that Dweomer has changed since, and comes out differently for that alone. */
  ruleChanged?: true;
}

/** Whether the part at `path`, or anything in it, depends on a roll: `isUnsure(change, "hp")`. */
export function isUnsure({ unsure }: CharacterChange, ...path: string[]): boolean {
  return unsure.some((other) => other.slice(0, path.length).every((key, index) => key === path[index]));
}
