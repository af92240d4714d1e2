import {
  type Command,
  type CommandOf,
  type Copy,
  type Correction,
  commandSchema,
  DM,
  ENTRY_VERSION,
  type Entry,
  type Event,
  isRefused,
  originOf,
  parse,
  type Refused,
  refuse,
  type Spell,
} from "@dweomer/events";
import { roomCommands } from "@dweomer/events/commands/room";
import type { FindFace } from "../../engine/dice/command-dice";
import type { Moment } from "../../engine/scene/moment";
import type { Decision } from "../../engine/scene/scene";
import type { Table } from "../../engine/scene/table";
import type { Game } from "../../engine/state/game";
import { applyEntry } from "../../features/apply-entry";
import { decideAgain } from "./decide-again";
import { dropping, droppingOf, mayHearWhy, NO_LONGER_STANDS, visibilityCap } from "./visibility-cap";

/** A game entry of the history that stands, with the table's own spells as they were when it was first played. */
export interface Played {
  entry: Entry;
  spells: Spell[];
}

/** What an amendment needs from the log. */
export interface Past {
  /** Just before the line. */
  game: Game;
  line: Played;
  later: Played[];
}

export interface Amendment {
  command: CommandOf<"amend">;
  past: Past;
  /** Wall-clock time, in milliseconds since 1970. */
  at: number;
}

/** A copy, before it has its place in the batch. */
type Outcome = Decision & { command: Entry["command"]; corrected: Copy["corrected"] };

const STRUCK = "The DM struck it.";

const OUTSIDE_THE_GAME: string[] = [
  ...roomCommands.map((schema) => schema.shape.type.value),
  ...(["add-spells", "remove-spells"] satisfies Command["type"][]),
];

/** The moments that an amendment takes back, the corrected line's first. Only their games are as they were. */
export function momentsOf({ room, systems }: Table, { game, line, later }: Past): [Moment, ...Moment[]] {
  const momentOf = ({ entry }: Played, from: Game): Moment => {
    return applyEntry({ seq: entry.seq - 1, room, game: from, systems }, entry);
  };
  let last = momentOf(line, game);
  const moments: [Moment, ...Moment[]] = [last];
  for (const played of later) {
    last = momentOf(played, last.after.game);
    moments.push(last);
  }
  return moments;
}

function correctionIn({ strike, reroll, rolls, command }: CommandOf<"amend">): Correction | Refused {
  const ways: (Correction | undefined)[] = [
    strike && "strike",
    reroll && "reroll",
    rolls && "rolls",
    command && "command",
  ];
  const [how, another] = ways.filter(Boolean);
  if (how && !another) return how;
  return refuse("invalid", 'Say how to correct the line with one of "strike", "reroll", "rolls" and "command".');
}

function dropped(origin: Moment, event: Event, corrected: Copy["corrected"]): Outcome {
  // Its command and dice are kept, so that a later correction can bring it back.
  return { command: origin.entry.command, rolls: origin.entry.rolls, events: [event], corrected };
}

function correct(
  table: Table,
  origin: Moment,
  { command: amend, past }: Amendment,
  findFace: FindFace,
): Outcome | Refused {
  const how = correctionIn(amend);
  if (isRefused(how)) return how;
  const was = origin.entry;
  if (how === "strike") {
    if (droppingOf(was)) return refuse("invalid", "That line is already struck.");
    return dropped(origin, dropping(origin, STRUCK, STRUCK), { how, was: [] });
  }
  if (how === "reroll" && was.rolls.length === 0) return refuse("invalid", "No dice were rolled for that line.");
  const command = parse(commandSchema, amend.command ? { ...amend.command, id: amend.id } : was.command);
  if (isRefused(command)) return command;
  if (OUTSIDE_THE_GAME.includes(command.type)) {
    return refuse("invalid", `"${command.type}" is no move in the game, so it cannot take the place of one.`);
  }
  if (amend.force) command.force = true;
  const given = (amend.command ? command.rolls : amend.rolls) ?? {};
  const replaying = { command, was, given, recorded: how === "reroll" ? [] : was.rolls };
  const decision = decideAgain(amend.command ? table : knowing(table, past.line.spells), replaying, findFace);
  return isRefused(decision) ? decision : { ...decision, command, corrected: { how, was: was.rolls } };
}

function knowing(table: Table, spells: Spell[]): Table {
  return { ...table, room: { ...table.room, spells } };
}

/** A line that an earlier correction dropped is tried again with the rest. One that the DM struck stays struck. */
function carry(table: Table, origin: Moment, findFace: FindFace): Outcome {
  const was = origin.entry;
  const kept = { command: was.command, corrected: was.copy?.corrected };
  if (kept.corrected?.how === "strike") return { ...kept, rolls: was.rolls, events: was.events };
  const command = parse(commandSchema, was.command);
  const decision = isRefused(command)
    ? command
    : decideAgain(table, { command, was, recorded: was.rolls, given: {} }, findFace);
  if (!isRefused(decision)) return { ...kept, ...decision };
  const why = decision.refusal.message;
  const isPlain = !isRefused(command) && mayHearWhy(command, origin, table);
  return dropped(origin, dropping(origin, why, isPlain ? why : NO_LONGER_STANDS), kept.corrected);
}

function notice(table: Table, { command, past, at }: Amendment): Moment {
  const { entry: line } = past.line;
  const origin = originOf(line);
  const seq = table.seq + 1;
  const settled = table.room.disputes.filter((dispute) => dispute.entry === origin);
  const events: Event[] = [
    { type: "history.rewound", to: line.seq - 1 },
    { type: "history.amended", origin },
    ...settled.map((dispute): Event => ({ type: "dispute.settled", dispute: dispute.seq, upheld: false })),
  ];
  const batch = { first: seq, last: seq + 1 + past.later.length };
  const entry: Entry = { version: ENTRY_VERSION, seq, at, by: DM, command, rolls: [], events, batch };
  return applyEntry(table, entry, past.game);
}

function copied(
  { entry: { batch }, after: before }: Moment,
  origin: Moment,
  { corrected, ...outcome }: Outcome,
): Moment {
  const { at, by } = origin.entry;
  const copy = { origin: originOf(origin.entry), corrected };
  const entry: Entry = { version: ENTRY_VERSION, seq: before.seq + 1, at, by, ...outcome, batch, copy };
  const moment = applyEntry(before, entry);
  return { ...moment, entry: { ...entry, copy: { ...copy, ...visibilityCap(moment, origin) } } };
}

/**
 * An amendment's entries: a notice that rewinds, the corrected line, and a copy of each later one. A command that no
 * longer stands keeps its place too, so the batch's length never says how many secret ones were dropped.
 */
export function amend(table: Table, amendment: Amendment, findFace: FindFace): Moment[] | Refused {
  const { past } = amendment;
  const [line, ...later] = momentsOf(table, past);
  const first = notice(table, amendment);
  const corrected = correct(first.after, line, amendment, findFace);
  if (isRefused(corrected)) return corrected;
  let last = copied(first, line, corrected);
  const moments = [first, last];
  for (const [index, origin] of later.entries()) {
    const then = knowing(last.after, past.later[index]?.spells ?? table.room.spells);
    last = copied(last, origin, carry(then, origin, findFace));
    moments.push(last);
  }
  return moments;
}
