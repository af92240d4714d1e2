import { isDeepStrictEqual } from "node:util";
import {
  type Accepted,
  type Command,
  DM,
  ENTRY_VERSION,
  type Entry,
  entrySchema,
  isRefused,
  type OpenedTable,
  type Refused,
  refuse,
  type TableKeys,
  type TakenSeat,
  type Viewer,
} from "@dweomer/events";
import { amend, type Decision, decide, eventsOf, type Moment, openTable, takeSeat } from "@dweomer/rules";
import { runRules } from "../log/faults";
import { entryAt, fold, type Head, tableAt } from "../log/log";
import { amendmentOf, checkedAgainstLog } from "../log/past";
import type { Ports } from "../log/ports";
import type { Batch, Grant } from "../stores/store";
import { senderOf } from "./updates";

/** An atomic batch to be appended, what is stored with it, and what its sender is told. */
export interface Proposal<Answer> extends Pick<Batch, "receipt" | "revoked" | "grants" | "listing"> {
  entries: Entry[];
  answer(moments: Moment[]): Answer;
}

/** Called again, with the newer head, whenever another writer gets there first. */
export type Propose<Answer> = (head: Head) => Proposal<Answer> | Refused | Promise<Proposal<Answer> | Refused>;

export type Opening = Parameters<typeof openTable>[0];

/** Goes by way of text and the schema, so that what is played is exactly what will be read back. */
function asStored(entry: Entry): Entry {
  return entrySchema.parse(JSON.parse(JSON.stringify(entry)));
}

export function nextEntry({ log, table }: Head, by: string, { rolls, events }: Decision, command?: Command): Entry {
  return asStored({ version: ENTRY_VERSION, seq: table.seq + 1, at: log.ports.now(), by, command, rolls, events });
}

/** A new table's keys, and what the store keeps of them. */
export function newKeys({ newKey }: Ports): { keys: TableKeys; grants: Grant[] } {
  const keys = { dm: newKey(), invite: newKey(), watch: newKey() };
  const grants: Grant[] = [
    { key: keys.dm, holder: { role: "dm" } },
    { key: keys.invite, holder: { role: "invite" } },
    { key: keys.watch, holder: { role: "spectator" } },
  ];
  return { keys, grants };
}

export function proposeOpening(head: Head, opening: Opening): Proposal<OpenedTable> | Refused {
  const { ports, id } = head.log;
  if (head.table.seq > 0) throw new Error("A new table was given an id that is taken.");
  const decision = runRules(() => openTable(opening));
  if (isRefused(decision)) return decision;
  const entry = nextEntry(head, DM, decision);
  const { keys, grants } = newKeys(ports);
  return {
    entries: [entry],
    listing: { name: opening.name, openedAt: entry.at },
    grants,
    answer: () => ({ table: id, keys }),
  };
}

export function proposeSeat(head: Head, name: string): Proposal<TakenSeat> | Refused {
  const seat = head.log.ports.newId();
  const decision = takeSeat(head.table, seat, name);
  if (isRefused(decision)) return decision;
  const key = head.log.ports.newKey();
  return {
    entries: [nextEntry(head, seat, decision)],
    grants: [{ key, holder: { role: "player", seat } }],
    answer: () => ({ seat, key }),
  };
}

async function entriesFor(head: Head, sender: Viewer, command: Command): Promise<Entry[] | Refused> {
  const { rollDie, withTimeLimit } = head.log.ports;
  if (command.type === "amend") {
    const amendment = await amendmentOf(head, sender, command);
    if (isRefused(amendment)) return amendment;
    return runRules(() => {
      const moments = withTimeLimit(() => amend(head.table, amendment, (die) => rollDie(die.sides)));
      return isRefused(moments) ? moments : moments.map(({ entry }) => asStored(entry));
    });
  }
  const checked = await checkedAgainstLog(head, sender, command);
  if (isRefused(checked)) return checked;
  return runRules(() => {
    const decision = decide(head.table, sender, checked, rollDie);
    return isRefused(decision) ? decision : [nextEntry(head, senderOf(sender), decision, command)];
  });
}

export async function proposeCommand(
  head: Head,
  sender: Viewer,
  command: Command,
): Promise<Proposal<Accepted> | Refused> {
  const entries = await entriesFor(head, sender, command);
  if (isRefused(entries)) return entries;
  return {
    entries,
    receipt: { sender: senderOf(sender), id: command.id },
    revoked: command.type === "remove-seat" ? [{ role: "player", seat: command.seat }] : undefined,
    answer: (moments) => answerOf(moments, sender),
  };
}

/** The answer that a command with this id was given, if one was accepted by the time of `head`. */
export async function recall(head: Head, sender: Viewer, command: Command): Promise<Accepted | Refused | undefined> {
  const { log } = head;
  const seq = await log.ports.store.receipt(log.id, { sender: senderOf(sender), id: command.id });
  if (seq === undefined || seq > head.table.seq) return undefined;
  const first = (await entryAt(log, seq)).batch?.first ?? seq;
  const moments: Moment[] = [];
  for await (const moment of fold(log, await tableAt(log, first - 1), seq)) moments.push(moment);
  if (isDeepStrictEqual(moments[0]?.entry.command, JSON.parse(JSON.stringify(command))))
    return answerOf(moments, sender);
  return refuse("invalid", "That id was already used for a different command.");
}

/**
 * Leaves out what stands now, so that the answer is the same whenever it is asked for. An amendment answers with the
 * events of its notice and of the corrected line.
 */
function answerOf(moments: Moment[], sender: Viewer): Accepted {
  return {
    seq: moments.at(-1)?.entry.seq ?? 0,
    events: moments.slice(0, 2).flatMap(({ entry, before, after }) => eventsOf({ entry, before, after }, sender)),
  };
}
