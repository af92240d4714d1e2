import { LIMITS, type Options, type Refused, refuse } from "@dweomer/events";
import { setOptions } from "../decide/house-rules";
import { noDice } from "../dice/stand-in";
import { type Decision, Scene } from "../scene";
import { EMPTY_TABLE, type Table } from "../state";
import { LOG_ENDED } from "./fresh-log";
import { seatsOf } from "./seats";

export interface Opening {
  name: string;
  options?: Options;
  /** Seconds since 00:00 on day 1. */
  clock?: number;
}

/** A table's first entry. */
export function openTable({ name, options = {}, clock }: Opening): Decision | Refused {
  const scene = new Scene(EMPTY_TABLE, noDice);
  scene.emit({ type: "table.opened", name });
  // The opening time is a fact of the log, so that it holds even if the default ever changes.
  scene.emit({ type: "clock.advanced", to: clock ?? EMPTY_TABLE.game.clock });
  return setOptions(scene, options) ?? { events: scene.events, rolls: [] };
}

export function takeSeat({ room }: Table, seat: string, name: string): Decision | Refused {
  if (room.nextTable) return LOG_ENDED;
  if (room.closed) return refuse("forbidden", "This table is closed to newcomers. Ask the DM to open it.");
  if (Object.keys(seatsOf(room)).length >= LIMITS.seats) {
    return refuse("too-large", `This table is full: it has ${LIMITS.seats} seats.`);
  }
  return { events: [{ type: "seat.taken", seat, name }], rolls: [] };
}
