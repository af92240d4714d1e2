import {
  type Command,
  DM,
  ENTRY_VERSION,
  type Entry,
  isRefused,
  type OpenedTable,
  type Refused,
  type TableKeys,
  type TakenSeat,
  type Viewer,
} from "@dweomer/events";
import { amend, type Decision, decide, type Moment, openTable, takeSeat } from "@dweomer/rules";
import { runRules } from "../log/faults";
import type { Head } from "../log/log";
import { amendmentOf, checkedAgainstLog } from "../log/past";
import type { Ports } from "../log/ports";
import type { Beside, Grant } from "../stores/store";
import type { Acknowledgement, Answering } from "./answers";
import { senderOf } from "./updates";

/** An atomic batch to be appended, what is stored with it, and what its sender is told. */
export interface Proposal<Answer> {
  entries: Entry[];
  beside?: Beside;
  answer(moments: Moment[]): Answer;
}

/** Called again, with the newer head, whenever another writer gets there first. */
export type Propose<Answer> = (head: Head) => Proposal<Answer> | Refused | Promise<Proposal<Answer> | Refused>;

const SEAT_ROLES = ["player", "claimant"] as const;

export type Opening = Parameters<typeof openTable>[0];

export function nextEntry({ log, table }: Head, by: string, { rolls, events }: Decision, command?: Command): Entry {
  return { version: ENTRY_VERSION, seq: table.seq + 1, at: log.ports.now(), by, command, rolls, events };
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
    beside: { listing: { name: opening.name, openedAt: entry.at }, grants },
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
    beside: { grants: [{ key, holder: { role: "player", seat } }] },
    answer: () => ({ seat, key }),
  };
}

/** The entries that a command would append. */
export async function entriesFor(head: Head, sender: Viewer, command: Command): Promise<Entry[] | Refused> {
  const { rollDie, withTimeLimit } = head.log.ports;
  if (command.type === "amend") {
    const amendment = await amendmentOf(head, sender, command);
    if (isRefused(amendment)) return amendment;
    return runRules(() => {
      const moments = withTimeLimit(() => amend(head.table, amendment, (die) => rollDie(die.sides)));
      return isRefused(moments) ? moments : moments.map(({ entry }) => entry);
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
  answering: Answering,
): Promise<Proposal<Acknowledgement> | Refused> {
  const entries = await entriesFor(head, sender, command);
  if (isRefused(entries)) return entries;
  return {
    entries,
    beside: {
      receipt: { sender: senderOf(sender), id: command.id },
      revoked: command.type === "remove-seat" ? SEAT_ROLES.map((role) => ({ role, seat: command.seat })) : undefined,
    },
    answer: (moments) => answering(moments, sender),
  };
}
