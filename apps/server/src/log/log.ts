import { type Entry, LIMITS, type Rewind, rewindOf, rewoundIn, type Stands, standing } from "@dweomer/events";
import { applyEntry, type Hindsight, type Moment, OutOfWork, type Table } from "@dweomer/rules";
import type { Batch, Beside } from "../stores/store";
import { runRules } from "./faults";
import type { Ports } from "./ports";
import { ENTRIES_PER_SNAPSHOT, keepSnapshot, nearestSnapshot } from "./snapshots";
import { readEntry, UnreadableEntry, writeEntry } from "./stored-entry";

/** A long read yields the thread after this much text. Awaiting SQLite does not, as its reads are synchronous. */
const CHARACTERS_PER_TURN = 16_000;
/** Each entry counts as this much more, since the caller may build a whole view for it. */
const CHARACTERS_PER_ENTRY = 500;
/** An entry that is any longer is not read on the main thread, where that can be helped. */
const QUICK_CHARACTERS = 32_000;
const BYTES_PER_READ = 2 ** 20;

/** One table's log, as far as some entry. It is a value: later entries do not change it. */
export interface Log {
  ports: Ports;
  id: string;
  rewinds: readonly Rewind[];
  stands: Stands;
  /** Absent only while the head is being folded. */
  hindsight?: Hindsight;
  /** Whatever would take long throws `OutOfWork`, so that it can be done on another thread. */
  quick?: true;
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

export function headOf(log: Log, table: Table): Head {
  return { log: { ...log, hindsight: { stands: log.stands, now: table } }, table };
}

export function quickOnly({ log, table }: Head): Head {
  return { log: { quick: true, ...log }, table };
}

export async function loadHead(ports: Ports, id: string): Promise<Head> {
  const seq = await ports.store.head(id);
  const rewinds = (await ports.store.rewinds(id)).filter((rewind) => rewind.seq <= seq);
  const log = logOf(ports, id, rewinds);
  return headOf(log, await tableAt(log, seq));
}

function readFrom({ quick }: Log, text: string | undefined, seq: number): Entry {
  if (quick && text && text.length > QUICK_CHARACTERS) throw new OutOfWork();
  return readEntry(text, seq);
}

export async function* entriesOf(log: Log, after: number, until: number): AsyncGenerator<Entry> {
  const { ports, id } = log;
  let read = 0;
  for (let seq = after; seq < until; ) {
    const page = await ports.store.entries(id, seq, Math.min(until - seq, LIMITS.entriesPerPage), BYTES_PER_READ);
    // An empty page is read as a missing entry.
    for (const text of page.length > 0 ? page : [""]) {
      yield readFrom(log, text, ++seq);
      read += text.length + CHARACTERS_PER_ENTRY;
      if (read < CHARACTERS_PER_TURN) continue;
      read = 0;
      await ports.yieldThread();
    }
  }
}

export async function entryAt(log: Log, seq: number): Promise<Entry> {
  return readFrom(log, (await log.ports.store.entries(log.id, seq - 1, 1))[0], seq);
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
export async function* fold(log: Log, start: Table, until: number, shared?: RewindTargets): AsyncGenerator<Moment> {
  const restored: RewindTargets = shared ?? new Map();
  const targets = new Set(log.rewinds.filter(({ seq }) => start.seq < seq && seq <= until).map(({ to }) => to));
  let before = start;
  for await (const entry of entriesOf(log, start.seq, until)) {
    if (targets.has(before.seq)) restored.set(before.seq, before.game);
    const to = rewindOf(entry)?.to;
    const game = to === undefined ? undefined : (restored.get(to) ?? (await tableAt(log, to, shared)).game);
    // A long read does not keep these: each is a whole game, which shares nothing with the others.
    if (to !== undefined && game) shared?.set(to, game);
    const moment = applyStored(before, entry, game);
    yield { ...moment, hindsight: log.hindsight };
    before = moment.after;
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
  const rewound = rewind ? logOf(from.log.ports, from.log.id, [...from.log.rewinds, rewind]) : from.log;
  const { log, table } = headOf(rewound, batch.at(-1)?.after ?? from.table);
  return { log, table, moments: rewind ? batch.map((moment) => ({ ...moment, hindsight: log.hindsight })) : batch };
}

export function batchOf(entries: Entry[], beside?: Beside): Batch {
  return { entries: entries.map(writeEntry), rewinds: entries.flatMap((entry) => rewindOf(entry) ?? []), ...beside };
}
