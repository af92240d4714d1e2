import { LIMITS, type Viewer } from "@dweomer/events";
import type { Table } from "@dweomer/rules";
import { QUICK_WORK, quickOrLong, runRules, UNAVAILABLE } from "../log/faults";
import type { Head } from "../log/log";
import type { LongWork } from "../table/long-work";
import type { PartOf } from "../table-file/export";
import { createFairQueue } from "./fair-queue";
import { type Body, bodyOf, type JobName, type ReadInput, type ReadName, type RunJob, STATE_READS } from "./jobs";
import { PLAYTEST_JOBS, type TakeTurn } from "./playtests";

/** More would share the threads no more fairly, and each job in hand takes memory. */
const JOBS_AT_ONCE = 8;

/** At one table, a crowd of spectators must not keep the DM waiting. */
const RANKS: Viewer["role"][] = ["dm", "player", "spectator"];

export interface Asker {
  viewer: Viewer;
  /** Nothing is worked out for one who hung up while they waited. */
  isGone(): boolean;
}

/** Gives each table its turn at the work that could keep another table's commands waiting. */
export interface Scheduler {
  read<Name extends ReadName>(name: Name, head: Head, asker: Asker, input: ReadInput<Name>): Promise<Body>;
  exportPart(asker: Asker): PartOf;
  playtest(head: Head, asker: Asker): TakeTurn;
  longWork: LongWork;
}

/** Odds and sheets are part of play, and must not wait for a search or a replay. None of those waits for a playtest. */
function laneOf(name: JobName): { lane: string; room?: number } {
  if (name in PLAYTEST_JOBS) return { lane: "playtest", room: LIMITS.playtestsAtOnce };
  return { lane: name in STATE_READS ? "state" : "log" };
}

export function createScheduler(runJob: RunJob): Scheduler {
  const queue = createFairQueue(JOBS_AT_ONCE);
  const stateReads = STATE_READS as Partial<Record<JobName, (table: Table, ...input: unknown[]) => unknown>>;

  async function read(name: JobName, head: Head, input: unknown[]): Promise<unknown> {
    const ofState = stateReads[name];
    if (!ofState) return runJob(name, head, input);
    // However quick each is, a burst of them must let commands in between.
    await head.log.ports.yieldThread();
    return quickOrLong<unknown>(
      () => runRules(() => bodyOf(ofState(head.table, ...input)), QUICK_WORK),
      () => runJob(name, head, input),
    );
  }

  /** Play has a lane of its own, so that it does not wait for its table's reads. */
  function play<Output>(name: keyof LongWork, head: Head, input: unknown[]): Promise<Output> {
    return queue.run(`play ${head.log.id}`, 0, () => runJob(name, head, input)) as Promise<Output>;
  }

  function inTurn<Output>(name: JobName, head: Head, { viewer, isGone }: Asker, input: unknown[]): Promise<Output> {
    const task = async (): Promise<unknown> => (isGone() ? UNAVAILABLE : read(name, head, input));
    const { lane, room } = laneOf(name);
    return queue.run(`${lane} ${head.log.id}`, RANKS.indexOf(viewer.role), task, room) as Promise<Output>;
  }

  return {
    read: (name, head, asker, input) => inTurn(name, head, asker, [asker.viewer, input]),
    exportPart: (asker) => (head, from) => inTurn("exportPart", head, asker, [from]),
    playtest:
      (head, asker) =>
      async (name, ...input) => {
        // A job on this thread ends without a turn of the event loop, in which a hang-up would be noticed.
        await head.log.ports.yieldThread();
        return inTurn<never>(name, head, asker, [asker.viewer, ...input]);
      },
    longWork: {
      decideCommand: (head, ...input) => play("decideCommand", head, input),
      recallCommand: (head, ...input) => play("recallCommand", head, input),
      followBatch: (head, ...input) => play("followBatch", head, input),
    },
  };
}
