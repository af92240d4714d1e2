import {
  type Accepted,
  type Command,
  type Entry,
  endsBatch,
  isRefused,
  type OpenedTable,
  type Refused,
  type Renewal,
  type TakenSeat,
  type Viewer,
} from "@dweomer/events";
import { NO_SUCH_TABLE } from "../access/keys";
import { whyRevoked } from "../access/revocation";
import { refusalOfFault, runRules } from "../log/faults";
import { batchOf, entriesOf, extend, type Head, keepSnapshot, loadHead } from "../log/log";
import type { Ports } from "../log/ports";
import type { News } from "../stores/peers";
import { continueLog, proposeEnding, refusalIfFull } from "./fresh-log";
import { type Opening, type Propose, proposeCommand, proposeOpening, proposeSeat, recall } from "./proposals";
import { proposeRenewal } from "./renewal";
import { createSubscribers } from "./subscribers";

export const IDLE_MS = 5 * 60_000;

/** One table in memory. Everything waits its turn, and nothing rejects: a fault is reported and becomes a refusal. */
export interface LiveTable {
  open(opening: Opening): Promise<OpenedTable | Refused>;
  takeSeat(name: string): Promise<TakenSeat | Refused>;
  /** A socket gives its key, which may have been revoked since it was let in. */
  command(sender: Viewer, command: Command, key?: string): Promise<Accepted | Refused>;
  renew(renewal: Renewal): Promise<{ key: string } | Refused>;
  /** Ends this log, and answers with the table at which play goes on. Asking again finishes what a crash cut short. */
  startFreshLog(): Promise<{ table: string } | Refused>;
  remove(): Promise<Refused | undefined>;
  /** The reading starts from the store's head, and holds up no command. */
  read<Answer>(reading: (head: Head) => Answer | Promise<Answer>): Promise<Answer | Refused>;
  /** Why this viewer could not join just now. */
  refusalOf(viewer: Viewer): Promise<Refused | undefined>;
  /** Sends a whole view, and from then on every update. Joining again sends the view again. */
  join(connection: string, viewer: Viewer, key?: string): Promise<Refused | undefined>;
  leave(connection: string): Promise<unknown>;
  /** Catches up with the store, and tells everyone connected where the head is. */
  beat(): Promise<unknown>;
  /** Looks into what another server says has changed. */
  hear(kind: News["kind"]): Promise<unknown>;
  isIdle(): boolean;
}

export function createLiveTable(ports: Ports, id: string): LiveTable {
  const subscribers = createSubscribers(ports, id);
  let head: Head | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  // Every node hears of every table. One that has only been heard of is idle already.
  let usedAt = -Infinity;

  function enqueue<Answer>(task: () => Promise<Answer>): Promise<Answer | Refused> {
    waiting += 1;
    const answer = queue.then(task).catch((error) => refusalOfFault(ports, id, error));
    queue = answer.then(() => {
      waiting -= 1;
      usedAt = ports.now();
    });
    return answer;
  }

  /** Word of a revocation can be lost, so the store is asked before anything is sent. Refuses a `key` that has lapsed. */
  async function checkKeys(viewer?: Viewer, key?: string): Promise<Refused | undefined> {
    if (!key && subscribers.isEmpty()) return undefined;
    const grants = await ports.store.grants(id);
    subscribers.keepOnly(grants);
    return viewer && key && !grants.some((grant) => grant.key === key) ? whyRevoked(grants, viewer) : undefined;
  }

  /** Plays whatever was appended without this table's knowing: by another server, or in a write that seemed to fail. */
  async function catchUp(): Promise<Head> {
    head ??= await loadHead(ports, id);
    const stored = await ports.store.head(id);
    await checkKeys();
    if (stored < head.table.seq) {
      // The table was deleted, or the store has lost its newest entries. It is the referee even so.
      head = await loadHead(ports, id);
      subscribers.restart(head.table);
    }
    const batch: Entry[] = [];
    for await (const entry of entriesOf(head.log, head.table.seq, stored)) {
      batch.push(entry);
      if (!endsBatch(entry)) continue;
      const { moments, ...next } = await extend(head, batch.splice(0));
      subscribers.prepare(moments, head.table, next.table)();
      head = next;
    }
    return head;
  }

  /** Undefined means that the log has moved on from `from`, so the matter must be decided again. */
  async function attempt<Answer>(from: Head, propose: Propose<Answer>): Promise<Answer | Refused | undefined> {
    const proposal = await propose(from);
    if (isRefused(proposal)) return (await ports.store.head(id)) === from.table.seq ? proposal : undefined;
    const { entries, answer, ...beside } = proposal;
    const full = refusalIfFull(entries);
    if (full) return full;
    // Everything that could throw comes before the append, so that a bug in the rules stores nothing.
    const { moments, ...next } = await extend(from, entries);
    const answered = runRules(() => answer(moments));
    const publish = runRules(() => subscribers.prepare(moments, from.table, next.table));
    const batch = { ...beside, ...batchOf(entries) };
    if (!(await ports.store.append(id, from.table.seq, batch))) return undefined;
    head = next;
    if (batch.revoked) await checkKeys().catch((error) => ports.report(error, id));
    if (entries.length > 0) publish();
    for (const moment of moments) keepSnapshot(next.log, moment);
    return answered;
  }

  async function untilSettled<Answer>(step: (from: Head) => Promise<Answer | undefined>): Promise<Answer> {
    for (let from = head ?? (await catchUp()); ; ) {
      const answer = await step(from);
      if (answer !== undefined) return answer;
      const next = await catchUp();
      if (next === from) throw new Error("The store turned a write down, and has nothing newer to show for it.");
      from = next;
    }
  }

  /** Like `untilSettled`, but it never writes to a table that is gone, which would bring it back. */
  function change<Answer>(step: (from: Head) => Promise<Answer | undefined>): Promise<Answer | Refused> {
    return untilSettled<Answer | Refused>(async (from) => {
      if (from.table.seq > 0) return step(from);
      return (await ports.store.head(id)) === 0 ? NO_SUCH_TABLE : undefined;
    });
  }

  function settle<Answer>(propose: Propose<Answer>): Promise<Answer | Refused> {
    return change((from) => attempt(from, propose));
  }

  async function standing(): Promise<Head | Refused> {
    const now = await catchUp();
    return now.table.seq > 0 ? now : NO_SUCH_TABLE;
  }

  return {
    open: (opening) => enqueue(() => untilSettled((from) => attempt(from, (at) => proposeOpening(at, opening)))),
    takeSeat: (name) => enqueue(() => settle((at) => proposeSeat(at, name))),
    command: (sender, command, key) =>
      enqueue(
        async () =>
          (await checkKeys(sender, key)) ??
          change(
            async (from) =>
              (await recall(from, sender, command)) ?? attempt(from, (at) => proposeCommand(at, sender, command)),
          ),
      ),
    renew: (renewal) => enqueue(() => settle((at) => proposeRenewal(at, renewal))),
    startFreshLog: () =>
      enqueue(async () => {
        const ended = await change(async (from) => from.table.room.nextTable ?? attempt(from, proposeEnding));
        return isRefused(ended) ? ended : continueLog(await catchUp(), ended);
      }),
    remove: () =>
      enqueue(async () => {
        await ports.store.remove(id);
        head = undefined;
        subscribers.keepOnly([]);
        return undefined;
      }),
    async read(reading) {
      const from = await enqueue(standing);
      try {
        return isRefused(from) ? from : await reading(from);
      } catch (error) {
        return refusalOfFault(ports, id, error);
      }
    },
    refusalOf: (viewer) => enqueue(() => catchUp().then(() => subscribers.refusalOf(viewer))),
    join: (connection, viewer, key) =>
      enqueue(async () => {
        const { table } = await catchUp();
        return (await checkKeys(viewer, key)) ?? subscribers.enter(connection, viewer, table, key);
      }),
    leave: (connection) => enqueue(async () => subscribers.leave(connection)),
    async beat() {
      if (!subscribers.isEmpty()) await enqueue(async () => subscribers.beat((await catchUp()).table.seq));
    },
    async hear(kind) {
      if (!subscribers.isEmpty()) await (kind === "presence" ? subscribers.sharePresence() : enqueue(catchUp));
    },
    isIdle: () => waiting === 0 && subscribers.isEmpty() && ports.now() - usedAt >= IDLE_MS,
  };
}
