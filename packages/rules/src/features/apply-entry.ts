import type { Entry } from "@dweomer/events";
import { isRoomEvent } from "@dweomer/events";
import type { Applied, Moment } from "../engine/scene/moment";
import { appliedBetween } from "../engine/scene/moment";
import { systemsAt, type Table } from "../engine/scene/table";
import { spend, workPerEvent } from "../engine/scene/work";
import type { Game } from "../engine/state/game";
import { present } from "../engine/state/present";
import { evolveGame } from "./evolve";
import { evolveRoom } from "./room/evolve";
import { carriedIn } from "./room/fresh-log";
import { withoutRemovedSeats } from "./room/seats";

/** The moment that an entry makes, given what its events did to the game. */
export function momentOf(before: Table, entry: Entry, game: Game, applied: Applied[]): Moment {
  const room = evolveRoom(before.room, entry);
  const systems = systemsAt(before, game);
  const after = { seq: entry.seq, room, game: withoutRemovedSeats(game, room), systems, library: before.library };
  return { entry, before, after, applied };
}

/**
 * Applies a stored entry. It reads no rule, only the facts in the entry.
 * For a rewind, `restored` is the game as it was just after the entry that the rewind names.
 */
export function applyEntry(table: Table, entry: Entry, restored?: Game): Moment {
  if (entry.seq !== table.seq + 1) throw new Error(`Entry ${entry.seq} cannot follow entry ${table.seq}.`);
  let { game } = table;
  spend((entry.events.length + 1) * workPerEvent(game));
  const applied = entry.events.map((event) => {
    const before = game;
    if (event.type === "history.rewound") game = present(restored, "game to rewind to");
    else if (event.type === "log.continued") ({ game } = carriedIn(event));
    else if (!isRoomEvent(event)) game = evolveGame(game, event, table);
    return appliedBetween(before, event, game);
  });
  return momentOf(table, entry, game, applied);
}
