import { type Entry, LIMITS, type Rewind, rewindOf, rewoundIn, type Stands, standing } from "@dweomer/events";
import { applyEntry, type Hindsight, type Moment, type Table } from "@dweomer/rules";
import type { Batch, Beside } from "../stores/store";
import { runRules } from "./faults";
import type { Ports } from "./ports";
import { ENTRIES_PER_SNAPSHOT, keepSnapshot, nearestSnapshot } from "./snapshots";
import { readEntry, UnreadableEntry, writeEntry } from "./stored-entry";

/** A long fold yields the thread after this many events. Awaiting SQLite does not, as its reads are synchronous. */
const EVENTS_PER_TURN = 200;
/** Each entry counts as this many events more, since the caller may build a whole view for it. */
const EVENTS_PER_ENTRY = 10;

/** One table's log, as far as some entry. It is a value: later entries do not change it. */
export interface Log {
  ports: Ports;
  id: string;
  rewinds: readonly Rewind[];
  stands: Stands;
  /** Absent only while the head is being folded. */
  hindsight?: Hindsight;
}

/** A log, and the table as its last entry left it. */
export interface Head {
  log: Log;
  table: Table;
}

/** The game at each seq that a rewind goes back to. One read shares it, so that nested rewinds fold nothing twice. */
type RewindTargets = Map<number, Table["game"]>;

export function logOf(ports: Ports, id: string, rewinds: readonly Rewind[]): Log {
  return { ports, id, rewinds, stands: standing(rewinds) };
}

function headOf(log: Log, table: Table): Head {
  return { log: { ...log, hindsight: { stands: log.stands, now: table } }, table };
}

export async function loadHead(ports: Ports, id: string): Promise<Head> {
  const seq = await ports.store.head(id);
  const rewinds = (await ports.store.rewinds(id)).filter((rewind) => rewind.seq <= seq);
  const log = logOf(ports, id, rewinds);
  return headOf(log, await tableAt(log, seq));
}

export async function* entriesOf({ ports, id }: Log, after: number, until: number): AsyncGenerator<Entry> {
  for (let start = after; start < until; start += LIMITS.entriesPerPage) {
    const count = Math.min(until - start, LIMITS.entriesPerPage);
    const page = await ports.store.entries(id, start, count);
    for (let index = 0; index < count; index++) yield readEntry(page[index], start + index + 1);
  }
}

export async function entryAt({ ports, id }: Log, seq: number): Promise<Entry> {
  return readEntry((await ports.store.entries(id, seq - 1, 1))[0], seq);
}

export async function momentAt(log: Log, seq: number): Promise<Moment> {
  return (await fold(log, await tableAt(log, seq - 1), seq).next()).value;
}

/**
 * The entries that stand as far as the party knows, newest first: it goes back with each rewind but the secret ones. All
 * that does stand is among them.
 */
export async function* entriesBack(log: Log, from: number): AsyncGenerator<Entry> {
  const page = new Map<number, Entry>();
  for (let seq = from; seq > 0; ) {
    if (!page.has(seq)) {
      page.clear();
      for await (const entry of entriesOf(log, Math.max(0, seq - ENTRIES_PER_SNAPSHOT), seq))
        page.set(entry.seq, entry);
    }
    const entry = page.get(seq) as Entry;
    yield entry;
    const rewound = rewoundIn(entry);
    seq = rewound && !rewound.secret ? rewound.to : seq - 1;
  }
}

/** The table just after entry `seq`, folded from the nearest snapshot. */
export async function tableAt(log: Log, seq: number, restored: RewindTargets = new Map()): Promise<Table> {
  let table = await nearestSnapshot(log, seq);
  for await (const moment of fold(log, table, seq, restored)) {
    table = moment.after;
    // A snapshot that falls due here is missing from the store, or the fold would have started from it.
    keepSnapshot(log, moment);
  }
  return table;
}

/** Each entry that follows `start`, as far as `until`, with the table on either side of it. */
export async function* fold(
  log: Log,
  start: Table,
  until: number,
  restored: RewindTargets = new Map(),
): AsyncGenerator<Moment> {
  const targets = new Set(log.rewinds.filter(({ seq }) => start.seq < seq && seq <= until).map(({ to }) => to));
  let before = start;
  let events = 0;
  for await (const entry of entriesOf(log, start.seq, until)) {
    if (targets.has(before.seq)) restored.set(before.seq, before.game);
    const to = rewindOf(entry)?.to;
    if (to !== undefined && !restored.has(to)) restored.set(to, (await tableAt(log, to, restored)).game);
    const moment = applyStored(before, entry, to === undefined ? undefined : restored.get(to));
    yield { ...moment, hindsight: log.hindsight };
    before = moment.after;
    events += entry.events.length + EVENTS_PER_ENTRY;
    if (events < EVENTS_PER_TURN) continue;
    events = 0;
    await log.ports.yieldThread();
  }
}

function applyStored(table: Table, entry: Entry, restored: Table["game"] | undefined): Moment {
  try {
    return applyEntry(table, entry, restored);
  } catch (error) {
    throw new UnreadableEntry(entry.seq, "does not follow from those before it", error);
  }
}

/** What some more entries do to the head's table. Only the first may be a rewind. */
export async function momentsAfter({ log, table }: Head, entries: Entry[]): Promise<Moment[]> {
  const moments: Moment[] = [];
  for (const entry of entries) {
    const rewind = rewindOf(entry);
    const restored = rewind && (await tableAt(log, rewind.to)).game;
    moments.push(runRules(() => applyEntry(moments.at(-1)?.after ?? table, entry, restored)));
  }
  return moments;
}

/** The head after one atomic batch, and its moments with what then stands. Nothing is stored. */
export function extend(from: Head, batch: Moment[]): Head & { moments: Moment[] } {
  const rewind = batch[0] && rewindOf(batch[0].entry);
  const log = rewind ? logOf(from.log.ports, from.log.id, [...from.log.rewinds, rewind]) : from.log;
  const head = headOf(log, batch.at(-1)?.after ?? from.table);
  return { ...head, moments: batch.map((moment) => ({ ...moment, hindsight: head.log.hindsight })) };
}

export function batchOf(entries: Entry[], beside?: Beside): Batch {
  return { entries: entries.map(writeEntry), rewinds: entries.flatMap((entry) => rewindOf(entry) ?? []), ...beside };
}
