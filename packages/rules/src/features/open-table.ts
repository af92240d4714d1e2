import { LIMITS, OPENING_CLOCK, type Options, type Refused, refuse } from "@dweomer/events";
import type { Decision } from "../engine/scene/scene";
import type { Table } from "../engine/scene/table";
import { setOptions } from "./house-rules/decide";
import { openScene } from "./open-scene";
import { LOG_ENDED } from "./room/fresh-log";
import { seatsOf } from "./room/seats";

export interface Opening {
  name: string;
  options?: Options;
  /** Seconds since 00:00 on day 1. */
  clock?: number;
}

/** A table's first entry. */
export function openTable(empty: Table, { name, options = {}, clock }: Opening): Decision | Refused {
  const scene = openScene(empty);
  scene.emit({ type: "table.opened", name });
  // The opening time is a fact of the log, so that it holds even if the default ever changes.
  scene.emit({ type: "clock.advanced", to: clock ?? OPENING_CLOCK });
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
