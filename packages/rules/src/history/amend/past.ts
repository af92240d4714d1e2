import type { Entry, Spell } from "@dweomer/events";
import type { Moment } from "../../engine/scene/moment";
import { systemsAt, type Table } from "../../engine/scene/table";
import type { Game } from "../../engine/state/game";
import { applyEntry } from "../../features/apply-entry";

/** A game entry of the history that stands, with the table's own spells as they were when it was first played. */
export interface Played {
  entry: Entry;
  spells: Spell[];
}

/** What changing a line needs from the log. */
export interface Past {
  /** Just before the line. */
  game: Game;
  line: Played;
  /**
   * A number stands for a whisper, or a secret entry that no longer stands. The party cannot tell those from secret moves,
   * so each keeps a place among the copies.
   */
  later: (Played | number)[];
}

/** A line that is to be played again. In `before` and `after`, trust only `game` and `room.spells` to be of that time. */
export type Original = Moment;

export function knowing(table: Table, spells: Spell[]): Table {
  return { ...table, room: { ...table.room, spells } };
}

/** The moments that a change to the past takes back. */
export function originalsOf(table: Table, { game, line, later }: Past): [Original, ...(Original | number)[]] {
  let from = game;
  const originalOf = ({ entry, spells }: Played): Original => {
    const before = { ...table, seq: entry.seq - 1, game: from, systems: systemsAt(table, from) };
    const moment = applyEntry(knowing(before, spells), entry);
    from = moment.after.game;
    return moment;
  };
  return [originalOf(line), ...later.map((each) => (typeof each === "number" ? each : originalOf(each)))];
}
