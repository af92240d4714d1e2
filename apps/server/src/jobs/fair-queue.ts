import { LIMITS, type Refused, refuse } from "@dweomer/events";

const TOO_MANY = refuse("too-fast", "Too much is being asked of this table at once. Try again in a moment.");

/** Tasks wait in lanes. A lane runs one task at a time, and then goes behind every other lane that is waiting. */
export interface FairQueue {
  /** In its lane, a task goes before those of a higher `rank`. Each rank has its own room, so none can shut out another. */
  run<Result>(lane: string, rank: number, task: () => Promise<Result>, room?: number): Promise<Result | Refused>;
}

interface Waiting {
  rank: number;
  start(): void;
}

export function createFairQueue(lanesAtOnce: number): FairQueue {
  /** In the order of their turns. */
  const lanes = new Map<string, Waiting[]>();
  const running = new Set<string>();

  function startTurns(): void {
    for (const [lane, waiting] of lanes) {
      if (running.size === lanesAtOnce) return;
      if (running.has(lane)) continue;
      running.add(lane);
      waiting.shift()?.start();
    }
  }

  return {
    async run(lane, rank, task, room = LIMITS.waitingReads) {
      const waiting = lanes.get(lane) ?? [];
      if (waiting.filter((each) => each.rank === rank).length >= room) return TOO_MANY;
      await new Promise<void>((start) => {
        waiting.splice(waiting.findLastIndex((each) => each.rank <= rank) + 1, 0, { rank, start });
        lanes.set(lane, waiting);
        startTurns();
      });
      try {
        return await task();
      } finally {
        running.delete(lane);
        lanes.delete(lane);
        if (waiting.length > 0) lanes.set(lane, waiting);
        startTurns();
      }
    },
  };
}
