import { setImmediate as settled } from "node:timers/promises";

/** The hard branches. A run that never reached one of them has proved nothing about it. */
export const HAZARDS = [
  "lost message",
  "repeated message",
  "delayed message",
  "crash between append and broadcast",
  "append that failed",
  "append that landed but failed",
  "write that reached the replica late",
  "write lost in a failover",
  "lost race",
  "resent command that had landed",
  "gap",
  "rewind",
  "amendment",
] as const;
export type Hazard = (typeof HAZARDS)[number];
export type Reached = Partial<Record<Hazard, number>>;

/** All the chance and all the time in one seed's game. Tasks run one by one, so the seed decides everything. */
export interface FaultInjector {
  reached: Reached;
  now(): number;
  /** A whole number from 0, and below `limit`. */
  below(limit: number): number;
  pick<Each>(choices: readonly Each[]): Each;
  note(hazard: Hazard): void;
  /** Whether the hazard strikes this time. None does after `calm`. */
  strikes(hazard: Hazard, percent: number): boolean;
  calm(): void;
  after(delayMs: number, task: () => unknown): void;
  /** Delivers a message once, twice, late or never. */
  carry(deliver: () => void): void;
  /** Runs tasks until none is left. */
  run(): Promise<void>;
}

const MOST_TASKS = 50_000;

export function createFaultInjector(seed: number): FaultInjector {
  const tasks: { at: number; task: () => unknown }[] = [];
  const reached: Reached = {};
  let state = Math.imul(seed + 1, 0x9e3779b1);
  let now = 0;
  let stormy = true;

  /** A linear congruential generator. Its low bits are poor, so only the high ones count. */
  function below(limit: number): number {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }

  function note(hazard: Hazard): void {
    reached[hazard] = (reached[hazard] ?? 0) + 1;
  }

  function strikes(hazard: Hazard, percent: number): boolean {
    const struck = stormy && below(100) < percent;
    if (struck) note(hazard);
    return struck;
  }

  function after(delayMs: number, task: () => unknown): void {
    const at = now + delayMs;
    tasks.splice(tasks.findLastIndex((each) => each.at <= at) + 1, 0, { at, task });
  }

  return {
    reached,
    below,
    note,
    strikes,
    after,
    now: () => now,
    pick: <Each>(choices: readonly Each[]) => choices[below(choices.length)] as Each,
    calm() {
      stormy = false;
    },
    carry(deliver) {
      if (strikes("lost message", 6)) return;
      after(strikes("delayed message", 6) ? below(300) : 5, deliver);
      if (strikes("repeated message", 6)) after(below(300), deliver);
    },
    async run() {
      for (let done = 0, next = tasks.shift(); next; next = tasks.shift()) {
        if (++done > MOST_TASKS) throw new Error("The table never came to rest.");
        now = next.at;
        await next.task();
        await settled();
      }
    },
  };
}
