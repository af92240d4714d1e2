import {
  type Command,
  type CommandOf,
  DM,
  type Draft,
  type Entry,
  endsBatch,
  isRefused,
  LIMITS,
  noticeOf,
  originOf,
  type Particulars,
  type Refused,
  refuse,
  rewoundIn,
  type Viewer,
} from "@dweomer/events";
import {
  type Amendment,
  type Game,
  kindOf,
  lineOf,
  NOT_THE_NEWEST,
  type Past,
  type Played,
  turnedAway,
  type Undoing,
  withRollers,
} from "@dweomer/rules";
import { type Later, notInTheGame, onlyHoldsAPlace, since, TOO_FAR, withSpells } from "./later-entries";
import { entriesBack, entryAt, type Head, momentAt, tableAt } from "./log";

// The rules see one table and never the log. This file looks up whatever a command says about the past.

export async function insideBatch({ log }: Head, seq: number): Promise<Refused | undefined> {
  const entry = await entryAt(log, seq);
  if (!entry.batch || endsBatch(entry)) return undefined;
  const { first, last } = entry.batch;
  return refuse(
    "invalid",
    `Entry ${seq} is part of a correction. Choose ${first - 1}, before it, or ${last}, its end.`,
  );
}

export async function amendmentOf(
  head: Head,
  sender: Viewer,
  command: CommandOf<"amend">,
): Promise<Amendment | Refused> {
  const { log, table } = head;
  const found = turnedAway(table, sender, command) ?? (await since(head, command.entry));
  if (isRefused(found)) return found;
  const [line, ...later] = (await withSpells(head, [...found.later, found.line])) as [Played, ...Past["later"]];
  const { game } = await tableAt(log, found.line.seq - 1);
  const notice = command.takeBack && noticeOf(found.line);
  const rewound = notice ? rewoundIn(await entryAt(log, notice)) : undefined;
  // It is to be told as it was then, and not as a line that no longer stands.
  const replaced = rewound && { ...(await momentAt(log, rewound.to + 1)), hindsight: undefined };
  return { command, past: { game, line, later }, replaced, at: log.ports.now() };
}

/** The first entry of the move that `entry` is part of, if `seq` names that move. */
function moveNamed(entry: Entry, seq: number): number | undefined {
  const { batch } = entry;
  if (batch && !batch.undo) return batch.first <= seq && seq <= batch.last ? batch.first : undefined;
  // Each copy that follows a player's undo is still a move of its own.
  const isMove = kindOf(entry) === "play" || kindOf(entry) === "rewind";
  return (isMove && entry.seq === seq) || batch?.first === seq ? seq : undefined;
}

export async function undoingOf(head: Head, sender: Viewer, command: CommandOf<"undo">): Promise<Undoing | Refused> {
  const { log, table } = head;
  const refused = turnedAway(table, sender, command);
  if (refused) return refused;
  const later: Later = [];
  for await (const entry of entriesBack(log, table.seq)) {
    const kind = kindOf(entry);
    // A player cannot know that a secret undo has gone back past a rewind.
    const stands = log.stands(entry.seq) || (kind === "rewind" && sender.role !== "dm");
    const first = stands && moveNamed(entry, command.entry);
    if (first) {
      const unseen = sender.role === "dm" ? [] : await withSpells(head, later);
      return { command, move: await momentAt(log, first), later: unseen, at: log.ports.now() };
    }
    if (onlyHoldsAPlace(head, entry)) later.push(entry.seq);
    // Only the DM's moves can be secret, and only from a player.
    else if (kind === "play" && (sender.role === "dm" || entry.by !== DM)) break;
    else if (kind === "play") later.push(entry);
    if (entry.seq < command.entry || later.length > LIMITS.amendedEntries) break;
  }
  return NOT_THE_NEWEST;
}

type Checked = Command | (CommandOf<"uphold"> & { undone: boolean }) | Refused;

/** Checks the line that a command names. A dispute comes back naming it as it was first played. */
export async function checkedAgainstLog(head: Head, sender: Viewer, command: Command): Promise<Checked> {
  const { log, table } = head;
  const refused = (): Refused | undefined => turnedAway(table, sender, command);
  switch (command.type) {
    case "rewind":
      return refused() ?? ((command.to <= table.seq && (await insideBatch(head, command.to))) || command);
    case "dispute": {
      // The sender's own line is judged, so that a secret move gets the same refusal as chat would.
      const line =
        refused() ?? (command.entry <= table.seq ? lineOf(await momentAt(log, command.entry), sender) : undefined);
      if (isRefused(line)) return line;
      if (line?.kind !== "play" || line.undone) return notInTheGame(command.entry);
      return { ...command, entry: line.origin ?? line.seq };
    }
    case "uphold": {
      const disputed = table.room.disputes.find(({ seq }) => seq === command.dispute);
      const found = refused() ?? (disputed && (await since(head, disputed.entry)));
      return { ...command, undone: isRefused(found) && found !== TOO_FAR };
    }
    case "apply":
      if (command.from === undefined) return command;
      return refused() ?? (await unlikeItsRoll(head, command.from, command.amount)) ?? command;
    default:
      return command;
  }
}

/** For a `rewind`, the game that it goes back to. */
export async function restoredBy({ log, table }: Head, command: Command): Promise<Game | undefined> {
  return command.type === "rewind" && command.to <= table.seq ? (await tableAt(log, command.to)).game : undefined;
}

async function unlikeItsRoll(head: Head, from: number, amount: number): Promise<Refused | undefined> {
  const found = await since(head, from);
  if (isRefused(found)) return found;
  const origin = originOf(found.line);
  if (origin !== from) return refuse("invalid", `Line ${from} is a copy. Give "from" as its origin, ${origin}.`);
  if (found.line.events.some((event) => event.type === "dice.rolled" && event.total === amount)) return undefined;
  return refuse("stale", `That roll does not come to ${amount}. Look again first.`);
}

export async function particulars(head: Head, viewer: Viewer, seq: number): Promise<Particulars | Refused> {
  if (viewer.role !== "dm") return refuse("forbidden", "Only the DM can see the command behind a line.");
  const found = await since(head, seq);
  if (isRefused(found)) return found;
  const moment = await momentAt(head.log, found.line.seq);
  const line = lineOf(moment, viewer);
  if (line.kind === "secret" || !found.line.command) return notInTheGame(seq);
  const { id, basedOn, rolls, rollRest, ...command } = found.line.command;
  return { line, command: command as Draft, rolls: withRollers(found.line.rolls, moment.after) };
}
