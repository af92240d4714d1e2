import { type Entry, endsBatch, LIMITS, type OpenedTable, type Refused, rewindOf } from "@dweomer/events";
import { applyEntry, EMPTY_TABLE, type Game, lineOf, type Moment, seatsOf, type Table, viewOf } from "@dweomer/rules";
import { refusalOfFault } from "../log/faults";
import { batchOf, logOf, snapshotOf, tableAt } from "../log/log";
import type { Ports } from "../log/ports";
import type { Beside, Grant, Snapshot } from "../stores/store";
import { newKeys } from "../table/proposals";
import { BadFile, type Bytes, readTableFile } from "./read";

const DOES_NOT_FOLLOW = "holds an entry that does not follow from those before it";

/** What evolving an entry would not notice, and a server would later trip over. */
function isInPlace(entry: Entry, previous: Entry | undefined): boolean {
  const { seq, batch, copy, events } = entry;
  const to = rewindOf(entry)?.to;
  if ((seq === 1) !== (events[0]?.type === "table.opened")) return false;
  if (to !== undefined && (to < 1 || to >= seq || copy || events[0]?.type !== "history.rewound")) return false;
  if (!previous || endsBatch(previous)) return !copy && (!batch || (batch.first === seq && batch.last > seq));
  return copy !== undefined && batch?.first === previous.batch?.first && batch?.last === previous.batch?.last;
}

function follow(line: number, before: Table, entry: Entry, restored: Game | undefined): Moment {
  try {
    const moment = applyEntry(before, entry, restored);
    lineOf(moment, { role: "dm" });
    return moment;
  } catch {
    throw new BadFile(line, DOES_NOT_FOLLOW);
  }
}

function isPlayable(table: Table): boolean {
  try {
    return Object.keys(viewOf(table, "dm").seats).length <= LIMITS.seats;
  } catch {
    return false;
  }
}

async function write(ports: Ports, id: string, bytes: Bytes): Promise<OpenedTable> {
  const { store } = ports;
  const held: Entry[] = [];
  const snapshots: Snapshot[] = [];
  let table = EMPTY_TABLE;
  let last: { line: number; entry: Entry } | undefined;

  async function flush(beside?: Beside): Promise<void> {
    const appended = await store.append(id, table.seq - held.length, batchOf(held.splice(0), beside));
    if (!appended) throw new Error("A new table was given an id that is taken.");
    for (const snapshot of snapshots.splice(0)) await store.saveSnapshot(id, snapshot);
  }

  for await (const { line, entry } of readTableFile(bytes)) {
    if (!isInPlace(entry, last?.entry)) throw new BadFile(line, DOES_NOT_FOLLOW);
    const rewind = rewindOf(entry);
    // A rewind reads its game back from the store, where every earlier one has its snapshot.
    if (rewind || held.length >= LIMITS.entriesPerPage) await flush();
    const moment = follow(line, table, entry, rewind && (await tableAt(logOf(ports, id, []), rewind.to)).game);
    const snapshot = snapshotOf(moment);
    if (snapshot) snapshots.push(snapshot);
    held.push(entry);
    table = moment.after;
    last = { line, entry };
  }
  if (!last || !endsBatch(last.entry) || !isPlayable(table)) {
    throw new BadFile(last?.line ?? 1, "leaves a table that this Dweomer cannot open");
  }

  // Keys and the listing come with the last entries, so until now nobody could reach the table.
  const { keys, grants } = newKeys(ports);
  const seats = Object.keys(seatsOf(table.room)).map(
    (seat): Grant => ({ key: ports.newKey(), holder: { role: "player", seat } }),
  );
  await flush({ grants: [...grants, ...seats], listing: { name: table.room.name, openedAt: ports.now() } });
  return { table: id, keys };
}

/** Makes a new table, with new keys, from a table's file. If anything goes wrong, none of it is left. */
export async function importTable(ports: Ports, bytes: Bytes): Promise<OpenedTable | Refused> {
  const id = ports.newId();
  try {
    return await write(ports, id, bytes);
  } catch (error) {
    await ports.store.remove(id).catch((fault) => ports.report(fault, id));
    return error instanceof BadFile ? error.refused : refusalOfFault(ports, id, error);
  }
}
