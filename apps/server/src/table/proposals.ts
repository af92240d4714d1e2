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
  type TakenSeat,
  type Viewer,
} from "@dweomer/events";
import { type Decision, decide, eventsOf, type Moment, openTable, takeSeat } from "@dweomer/rules";
import type { Batch } from "../stores/store";
import { fold, type Head, tableAt } from "./log";
import { senderOf } from "./updates";

/** An entry to be appended, what is stored with it, and what its sender is told. */
export interface Proposal<Answer> extends Pick<Batch, "receipt" | "grants" | "listing"> {
  entry: Entry;
  answer(moment: Moment): Answer;
}

/** Called again, with the newer head, whenever another writer gets there first. */
export type Propose<Answer> = (head: Head) => Proposal<Answer> | Refused;

export type Opening = Parameters<typeof openTable>[0];

/** Goes by way of text and the schema, so that what is played is exactly what will be read back. */
export function nextEntry({ log, table }: Head, by: string, { rolls, events }: Decision, command?: Command): Entry {
  const entry = { version: ENTRY_VERSION, seq: table.seq + 1, at: log.world.now(), by, command, rolls, events };
  return entrySchema.parse(JSON.parse(JSON.stringify(entry)));
}

export function proposeOpening(head: Head, opening: Opening): Proposal<OpenedTable> | Refused {
  const { world, id } = head.log;
  if (head.table.seq > 0) throw new Error("A new table was given an id that is taken.");
  const decision = openTable(opening);
  if (isRefused(decision)) return decision;
  const entry = nextEntry(head, DM, decision);
  const keys = { dm: world.newKey(), invite: world.newKey(), watch: world.newKey() };
  return {
    entry,
    listing: { name: opening.name, openedAt: entry.at },
    grants: [
      { key: keys.dm, holder: { role: "dm" } },
      { key: keys.invite, holder: { role: "invite" } },
      { key: keys.watch, holder: { role: "spectator" } },
    ],
    answer: () => ({ table: id, keys }),
  };
}

export function proposeSeat(head: Head, name: string): Proposal<TakenSeat> | Refused {
  const seat = head.log.world.newId();
  const decision = takeSeat(head.table, seat, name);
  if (isRefused(decision)) return decision;
  const key = head.log.world.newKey();
  return {
    entry: nextEntry(head, seat, decision),
    grants: [{ key, holder: { role: "player", seat } }],
    answer: () => ({ seat, key }),
  };
}

export function proposeCommand(head: Head, sender: Viewer, command: Command): Proposal<Accepted> | Refused {
  const decision = decide(head.table, sender, command, head.log.world.rollDie);
  if (isRefused(decision)) return decision;
  return {
    entry: nextEntry(head, senderOf(sender), decision, command),
    receipt: { sender: senderOf(sender), id: command.id },
    answer: (moment) => answerOf(moment, sender),
  };
}

/** The answer that a command with this id was given, if one was accepted by the time of `head`. */
export async function recall(head: Head, sender: Viewer, command: Command): Promise<Accepted | Refused | undefined> {
  const { log } = head;
  const seq = await log.world.store.receipt(log.id, { sender: senderOf(sender), id: command.id });
  if (seq === undefined || seq > head.table.seq) return undefined;
  for await (const moment of fold(log, await tableAt(log, seq - 1), seq)) {
    if (isDeepStrictEqual(moment.entry.command, JSON.parse(JSON.stringify(command)))) return answerOf(moment, sender);
  }
  return refuse("invalid", "That id was already used for a different command.");
}

/** Leaves out what stands now, so that the answer is the same whenever it is asked for. */
function answerOf({ entry, before, after }: Moment, sender: Viewer): Accepted {
  return { seq: entry.seq, events: eventsOf({ entry, before, after }, sender) };
}
