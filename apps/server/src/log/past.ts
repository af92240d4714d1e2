import {
  type Command,
  type CommandOf,
  type Draft,
  type Entry,
  endsBatch,
  isRefused,
  LIMITS,
  originOf,
  type Particulars,
  type Refused,
  refuse,
  type Viewer,
} from "@dweomer/events";
import { type Amendment, kindOf, lineOf, type Played, turnedAway } from "@dweomer/rules";
import { entryAt, type Head, momentAt, standingEntries, tableAt } from "./log";

// The rules see one table and never the log. This file looks up whatever a command says about the past.

const TOO_FAR = refuse(
  "too-large",
  `A line can be corrected only while at most ${LIMITS.amendedEntries.toLocaleString("en")} actions follow it.`,
);

function notInTheGame(seq: number): Refused {
  return refuse("invalid", `Line ${seq} is not a move in the game that stands.`);
}

export async function insideBatch({ log }: Head, seq: number): Promise<Refused | undefined> {
  const entry = await entryAt(log, seq);
  if (!entry.batch || endsBatch(entry)) return undefined;
  const { first, last } = entry.batch;
  return refuse(
    "invalid",
    `Entry ${seq} is part of a correction. Choose ${first - 1}, before it, or ${last}, its end.`,
  );
}

/** The version of a line that stands, and the game entries that follow it. */
async function since({ log, table }: Head, seq: number): Promise<{ line: Entry; later: Entry[] } | Refused> {
  const named = seq <= table.seq ? await entryAt(log, seq) : undefined;
  if (!named || kindOf(named) !== "play") return notInTheGame(seq);
  const origin = originOf(named);
  const later: Entry[] = [];
  for await (const entry of standingEntries(log, table.seq)) {
    if (originOf(entry) === origin) return { line: entry, later: later.reverse() };
    // Copies keep the order of their origins, so it cannot be further back.
    if (originOf(entry) < origin) break;
    if (kindOf(entry) === "play" && later.push(entry) > LIMITS.amendedEntries) return TOO_FAR;
  }
  return notInTheGame(seq);
}

export async function amendmentOf(
  head: Head,
  sender: Viewer,
  command: CommandOf<"amend">,
): Promise<Amendment | Refused> {
  const { log, table } = head;
  const found = turnedAway(table, sender, command) ?? (await since(head, command.entry));
  if (isRefused(found)) return found;
  let { room } = table;
  const played = async (entry: Entry): Promise<Played> => {
    while (room.spellsChangedAt > originOf(entry)) ({ room } = await tableAt(log, room.spellsChangedAt - 1));
    return { entry, spells: room.spells };
  };
  const later: Played[] = [];
  for (const entry of found.later.toReversed()) later.unshift(await played(entry));
  const { game } = await tableAt(log, found.line.seq - 1);
  return { command, past: { game, line: await played(found.line), later }, at: log.ports.now() };
}

/** Checks the seq that a rewind or a dispute names. A dispute comes back naming the line as it was first played. */
export async function checkedAgainstLog(head: Head, sender: Viewer, command: Command): Promise<Command | Refused> {
  if (command.type !== "rewind" && command.type !== "dispute") return command;
  const refused = turnedAway(head.table, sender, command);
  if (refused) return refused;
  if (command.type === "rewind")
    return (command.to <= head.table.seq && (await insideBatch(head, command.to))) || command;
  // The sender's own line is judged, so that a secret move gets the same refusal as chat would.
  const line = command.entry <= head.table.seq ? lineOf(await momentAt(head.log, command.entry), sender) : undefined;
  if (line?.kind !== "play" || line.undone) return notInTheGame(command.entry);
  return { ...command, entry: line.origin ?? line.seq };
}

export async function particulars(head: Head, viewer: Viewer, seq: number): Promise<Particulars | Refused> {
  if (viewer.role !== "dm") return refuse("forbidden", "Only the DM can see the command behind a line.");
  const found = await since(head, seq);
  if (isRefused(found)) return found;
  const line = lineOf(await momentAt(head.log, found.line.seq), viewer);
  if (line.kind === "secret" || !found.line.command) return notInTheGame(seq);
  const { id, basedOn, rolls, rollRest, ...command } = found.line.command;
  return { line, command: command as Draft, rolls: found.line.rolls };
}
