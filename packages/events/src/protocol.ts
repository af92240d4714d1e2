import type { Line, SeenEvent } from "./line";
import type { Patch } from "./patch";
import type { Refused } from "./refusal";
import type { View } from "./view";

/** Everything that crosses the wire. docs/api.md describes the routes. */
export const PROTOCOL_VERSION = 1;
export const HEARTBEAT_MS = 8_000;

/** Whom a key stands for. */
export type Viewer = { role: "dm" } | { role: "player"; seat: string } | { role: "spectator" };

/** The socket's `auth`. A refused handshake is a `connect_error` whose `data` is a `Refused`. */
export interface Handshake {
  table: string;
  key: string;
  protocol?: number;
}

export interface ServerMessages {
  /** First on every connection, and in answer to `sync`. */
  view(view: View): void;
  update(update: Update): void;
  heartbeat(head: { seq: number }): void;
  presence(presence: Presence): void;
}

export interface ClientMessages {
  command(command: unknown, answer: (answer: { seq: number } | Refused) => void): void;
  /** Asks for a whole view, after a gap. */
  sync(): void;
}

/** One entry, or one atomic batch. It follows the view whose seq is just before its first line. */
export interface Update {
  seq: number;
  lines: Line[];
  /** What changed in the view, `seq` included. */
  patch?: Patch;
  /** In place of the patch after a rewind, when any line already held may have been struck or restored. */
  view?: View;
}

export interface Presence {
  dm: boolean;
  seats: string[];
  spectators: number;
}

export interface TableKeys {
  dm: string;
  invite: string;
  watch: string;
}

/** `GET /api/server` */
export interface ServerInfo {
  openHouse: boolean;
  /** Whether only this machine can reach the server. */
  loopback: boolean;
  /** Where other devices should go: `--public-url`, or this machine's address under `--lan`. */
  publicUrl?: string;
}

/** `POST /api/tables` */
export interface OpenedTable {
  table: string;
  keys: TableKeys;
}

/** `GET /api/tables`, newest first. */
export interface TableList {
  tables: { table: string; name: string; openedAt: number; dmKey: string }[];
}

/** `POST /api/tables/:table/seats` */
export interface TakenSeat {
  seat: string;
  key: string;
}

/** `GET /api/tables/:table/me`: what a key opens. */
export type Me = { name: string } & (Viewer | { role: "invite" });

/** `GET /api/tables/:table/keys`, for the DM to hand out. */
export interface KeyRing extends TableKeys {
  seats: Record<string, string>;
}

/** `POST /api/tables/:table/commands` */
export interface Accepted {
  seq: number;
  events: SeenEvent[];
}

/** `GET /api/tables/:table/entries?after&limit`, oldest first and without gaps. */
export interface EntryPage {
  entries: Line[];
}

/** `GET /api/tables/:table/history?after&limit`: the view just after `after`, and the updates that followed. */
export interface HistoryPage {
  view: View;
  updates: Update[];
}

/** `POST /api/tables/:table/preview`: what a command would do. It stores nothing and rolls nothing. */
export interface Preview {
  /** The seq that it was worked out from. Send it as `basedOn`. */
  basedOn: number;
  /** Absent when the result depends on a roll. */
  view?: View;
  /** For a rewind: the lines that would be struck and those that would stand again, the newest 100 of each. */
  struck?: { lines: Line[]; more: boolean };
  restored?: { lines: Line[]; more: boolean };
}
