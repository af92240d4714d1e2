import {
  type Accepted,
  type Command,
  type Entry,
  endsBatch,
  isRefused,
  LIMITS,
  type OpenedTable,
  type Refused,
  refuse,
  type TakenSeat,
  type Viewer,
} from "@dweomer/events";
import { reckon, refusalOfFault } from "./faults";
import { createGallery } from "./gallery";
import { batchOf, entriesOf, extend, type Head, keepSnapshot, loadHead } from "./log";
import { type Opening, type Propose, proposeCommand, proposeOpening, proposeSeat, recall } from "./proposals";
import type { World } from "./world";

export const IDLE_MS = 5 * 60_000;

const FULL = refuse("too-large", `A table's log holds at most ${LIMITS.entries.toLocaleString("en")} entries.`);

/** One table in memory. Everything waits its turn, and nothing rejects: a fault is reported and becomes a refusal. */
export interface LiveTable {
  open(opening: Opening): Promise<OpenedTable | Refused>;
  takeSeat(name: string): Promise<TakenSeat | Refused>;
  command(sender: Viewer, command: Command): Promise<Accepted | Refused>;
  /** The reading starts from the store's head, and holds up no command. */
  read<Answer>(reading: (head: Head) => Answer | Promise<Answer>): Promise<Answer | Refused>;
  /** Why this viewer could not join just now. */
  refusalOf(viewer: Viewer): Promise<Refused | undefined>;
  /** Sends a whole view, and from then on every update. Joining again sends the view again. */
  join(connection: string, viewer: Viewer): Promise<Refused | undefined>;
  leave(connection: string): Promise<unknown>;
  /** Catches up with the store, and tells everyone connected where the head is. */
  beat(): Promise<unknown>;
  isIdle(): boolean;
}

export function createLiveTable(world: World, id: string): LiveTable {
  const gallery = createGallery(world);
  let head: Head | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let usedAt = world.now();

  function inTurn<Answer>(task: () => Promise<Answer>): Promise<Answer | Refused> {
    waiting += 1;
    const answer = queue.then(task).catch((error) => refusalOfFault(world, id, error));
    queue = answer.then(() => {
      waiting -= 1;
      usedAt = world.now();
    });
    return answer;
  }

  /** Plays whatever was appended without this table's knowing: by another server, or in a write that seemed to fail. */
  async function catchUp(): Promise<Head> {
    head ??= await loadHead(world, id);
    const batch: Entry[] = [];
    for await (const entry of entriesOf(head.log, head.table.seq, await world.store.head(id))) {
      batch.push(entry);
      if (!endsBatch(entry)) continue;
      const { moments, ...next } = await extend(head, batch.splice(0));
      gallery.prepare(moments, head.table, next.table)();
      head = next;
    }
    return head;
  }

  /** Undefined means that the log has moved on from `from`, so the matter must be decided again. */
  async function attempt<Answer>(from: Head, propose: Propose<Answer>): Promise<Answer | Refused | undefined> {
    const proposal = await propose(from);
    if (isRefused(proposal)) return (await world.store.head(id)) === from.table.seq ? proposal : undefined;
    const { entries, answer, ...beside } = proposal;
    if (from.table.seq + entries.length > LIMITS.entries) return FULL;
    // Everything that could throw comes before the append, so that a bug in the rules stores nothing.
    const { moments, ...next } = await extend(from, entries);
    const answered = reckon(() => answer(moments));
    const publish = reckon(() => gallery.prepare(moments, from.table, next.table));
    const batch = { ...beside, ...batchOf(entries) };
    if (!(await world.store.append(id, from.table.seq, batch))) return undefined;
    head = next;
    publish();
    for (const moment of moments) keepSnapshot(next.log, moment);
    return answered;
  }

  function untilSettled<Answer>(step: (from: Head) => Promise<Answer | undefined>): Promise<Answer | Refused> {
    return inTurn(async () => {
      for (let from = head ?? (await catchUp()); ; from = await catchUp()) {
        const answer = await step(from);
        if (answer !== undefined) return answer;
      }
    });
  }

  return {
    open: (opening) => untilSettled((from) => attempt(from, (at) => proposeOpening(at, opening))),
    takeSeat: (name) => untilSettled((from) => attempt(from, (at) => proposeSeat(at, name))),
    command: (sender, command) =>
      untilSettled(
        async (from) =>
          (await recall(from, sender, command)) ?? attempt(from, (at) => proposeCommand(at, sender, command)),
      ),
    async read(reading) {
      const from = await inTurn(catchUp);
      try {
        return isRefused(from) ? from : await reading(from);
      } catch (error) {
        return refusalOfFault(world, id, error);
      }
    },
    refusalOf: (viewer) => inTurn(() => catchUp().then(() => gallery.refusalOf(viewer))),
    join: (connection, viewer) => inTurn(async () => gallery.enter(connection, viewer, (await catchUp()).table)),
    leave: (connection) => inTurn(async () => gallery.leave(connection)),
    async beat() {
      if (!gallery.isEmpty()) await inTurn(async () => gallery.beat((await catchUp()).table.seq));
    },
    isIdle: () => waiting === 0 && gallery.isEmpty() && world.now() - usedAt >= IDLE_MS,
  };
}
