import type { Table, TableState } from "./engine/scene/table";
import { emptyTable } from "./engine/scene/table";
import { SYSTEMS } from "./systems";

export { lineOf, linesOf } from "./audience/lines/line";
export { confidants, eventsOf } from "./audience/secrets/seen-moment";
export { audienceOf } from "./audience/secrets/seen-table";
export { characterFileOf } from "./audience/views/character-file";
export { sheetOf } from "./audience/views/sheet";
export { viewOf } from "./audience/views/view";
export type { FindFace, RollDie } from "./engine/dice/command-dice";
export type { Moment } from "./engine/scene/moment";
export { rulebookOf, spellsOf } from "./engine/scene/rulebook";
export type { Decision } from "./engine/scene/scene";
export { STATE_VERSION, stateOf, type Table, type TableState } from "./engine/scene/table";
export type { Game } from "./engine/state/game";
export type { Room } from "./engine/state/room";
export { applyEntry } from "./features/apply-entry";
export { decide, rewindTargetOf } from "./features/decide";
export { type Opening, openTable, takeSeat } from "./features/open-table";
export { turnedAway } from "./features/permit";
export { kindOf } from "./features/room/evolve";
export { carriedIn, continuationOf } from "./features/room/fresh-log";
export { isManaging, seatsOf } from "./features/room/seats";
export { sessionsOf } from "./features/room/sessions";
export { type Amendment, amend, type Past, type Played } from "./history/amend/amend";
export { cappedTable } from "./history/amend/visibility-cap";
export { forecast } from "./history/forecast/forecast";
export { previewAmendment, previewCommand } from "./history/preview/preview";
export { recapMarkdown } from "./history/recap/markdown";
export { recapOf } from "./history/recap/recap";

// This is the one place that hands the built-in systems to the rest. From here on, each table carries its own.

/** A table before its first entry. */
export const EMPTY_TABLE: Table = emptyTable(SYSTEMS);

/** A table, from the plain state that `stateOf` gave. */
export function tableOf(state: TableState): Table {
  return { ...state, systems: SYSTEMS };
}
