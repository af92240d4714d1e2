import {
  type CommandOf,
  DM,
  ENTRY_VERSION,
  type Entry,
  type Event,
  type Refused,
  type RewindKind,
  refuse,
  rewoundIn,
  type Viewer,
} from "@dweomer/events";
import { lineOf } from "../../audience/lines/line";
import { rewindKindOf, SPECTATOR } from "../../audience/secrets/seen-moment";
import type { FindFace } from "../../engine/dice/command-dice";
import type { Moment } from "../../engine/scene/moment";
import type { Table } from "../../engine/scene/table";
import { targetsOf } from "../../engine/state/targets";
import { visibilityOf } from "../../engine/state/visibility";
import { applyEntry } from "../../features/apply-entry";
import { withCopies } from "./copies";
import { originalsOf, type Past } from "./past";
import { quoteOf } from "./quote";

export interface Undoing {
  command: CommandOf<"undo">;
  /** A game entry, a rewind or a correction's notice, of the history that stands. */
  move: Moment;
  /** What has followed it that the sender may not have seen. */
  later: Past["later"];
  /** Wall-clock time, in milliseconds since 1970. */
  at: number;
}

export const NOT_THE_NEWEST = refuse("stale", "Only the newest move can be undone, and that is not it.");

const OPPOSITES: Record<RewindKind, RewindKind> = {
  rewind: "redo of a rewind",
  "redo of a rewind": "rewind",
  undo: "redo",
  redo: "undo",
  correction: "undo of a correction",
  "undo of a correction": "redo of a correction",
  "redo of a correction": "undo of a correction",
};

/** Undo depends on whether dice fell, which would tell a player whether a secret target had to roll. */
function hasSecretTarget({ applied, before }: Moment): boolean {
  return applied
    .flatMap(({ event, character }) => (event.type === "cast.released" ? targetsOf(character?.casting) : []))
    .some((target) => visibilityOf(before.game.characters[target]) !== "open");
}

function notTheirs(move: Moment, sender: Viewer): Refused | undefined {
  if (sender.role !== "player") return undefined;
  const { kind } = lineOf(move, sender);
  if (kind === "secret") return NOT_THE_NEWEST;
  if (kind !== "play" || move.entry.by !== sender.seat) return refuse("forbidden", "Only the DM can undo that.");
  if (hasSecretTarget(move)) return refuse("forbidden", "Only the DM can undo what happened to that target.");
  if (move.entry.rolls.length === 0) return undefined;
  return refuse("forbidden", "Dice were rolled for that, so only the DM can undo it.");
}

/** An undo's entries: a rewind, and a copy of each secret line that has followed a player's move. */
export function undo(table: Table, sender: Viewer, undoing: Undoing, findFace: FindFace): Moment[] | Refused {
  const { command, move, at } = undoing;
  const { game, room } = move.before;
  const past = { game, line: { entry: move.entry, spells: room.spells }, later: undoing.later };
  const taken = rewindKindOf(move);
  const [, ...later] = taken ? [] : originalsOf(table, past);
  const isSeen = later.some((each) => typeof each !== "number" && lineOf(each, sender).kind !== "secret");
  const refused = isSeen ? NOT_THE_NEWEST : notTheirs(move, sender);
  if (refused) return refused;

  const rewound: Event = {
    type: "history.rewound",
    to: move.entry.seq - 1,
    how: taken ? OPPOSITES[taken] : "undo",
    about: taken ? rewoundIn(move.entry)?.about : quoteOf(move),
    deed: rewoundIn(move.entry)?.deed,
    secret: lineOf(move, SPECTATOR).kind === "secret" || undefined,
  };
  const seq = table.seq + 1;
  const by = sender.role === "player" ? sender.seat : DM;
  const entry: Entry = { version: ENTRY_VERSION, seq, at, by, command, rolls: [], events: [rewound] };
  if (later.length > 0) entry.batch = { first: seq, last: seq + later.length, undo: true };
  return withCopies([applyEntry(table, entry, game)], later, findFace);
}
