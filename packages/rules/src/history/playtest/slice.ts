import { isRefused, LIMITS, type Refused, refuse } from "@dweomer/events";
import { metered } from "../../engine/scene/work";

/** Some tens of milliseconds, after which other jobs get their turn. */
const WORK_PER_SLICE = 100_000;

/** What a playtest has counted so far. It is plain data, so each slice can be played on any thread. */
export interface Tally {
  /** Runs that are counted, and that were asked for. */
  done: number;
  total: number;
  /** What the counted runs took, in the work meter's units. */
  work: number;
}

/** Plays runs until the slice is used up. `playRun` adds to the tally's `done`. */
export function playSlice<Counted extends Tally>(
  tally: Counted,
  playRun: () => Refused | undefined,
): Counted | Refused {
  const until = tally.work + WORK_PER_SLICE;
  while (tally.done < tally.total && tally.work < until) {
    const { result, work } = metered(LIMITS.workPerRequest, playRun);
    if (isRefused(result)) return result;
    tally.work += work;
  }
  return tally;
}

/** Refuses at the outset a playtest whose first runs show that the rest would pass the limit. */
export function tooManyRuns(runs: number, workPerRun: number): Refused | undefined {
  if (runs * workPerRun <= LIMITS.workPerPlaytest) return undefined;
  // The margin keeps the offer from being refused in its turn.
  const most = Math.floor((0.9 * LIMITS.workPerPlaytest) / workPerRun);
  return refuse("too-large", `That is too much to play ${runs} times. Ask for at most ${most} runs.`);
}
