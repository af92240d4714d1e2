import { type Entry, isRoomEvent } from "@dweomer/events";
import { present } from "../present";
import { evolveRoom } from "../room/evolve";
import { carriedIn } from "../room/fresh-log";
import { withoutRemovedSeats } from "../room/seats";
import type { Game, Table } from "../state";
import { evolveGame } from "./game";

/**
 * Applies one entry. It reads no rule and no table, only the facts in the entry.
 * For a rewind, `restored` is the game as it was just after the entry that the rewind names.
 */
export function evolve(table: Table, entry: Entry, restored?: Game): Table {
  if (entry.seq !== table.seq + 1) throw new Error(`Entry ${entry.seq} cannot follow entry ${table.seq}.`);
  let { game } = table;
  for (const event of entry.events) {
    if (event.type === "history.rewound") game = present(restored, "game to rewind to");
    else if (event.type === "log.continued") ({ game } = carriedIn(event));
    else if (!isRoomEvent(event)) game = evolveGame(game, event, entry.seq);
  }
  const room = evolveRoom(table.room, entry);
  return { seq: entry.seq, room, game: withoutRemovedSeats(game, room) };
}
