import { isRefused, LIMITS, type Refused } from "@dweomer/events";
import { metered } from "../../engine/scene/work";

/** Some tens of milliseconds, after which other jobs get their turn. */
const WORK_PER_SLICE = 100_000;

/** What a playtest has counted so far. It is plain data, so each slice can be played on any thread. */
export interface Tally {
  /** Runs that are counted, and that were asked for. */
  done: number;
  total: number;
}

/** Plays until the tally is whole or the allowance is used up. `play` adds to the tally's `done`. */
export function playSlice<Counted extends Tally>(
  tally: Counted,
  play: () => Refused | undefined,
  allowance = WORK_PER_SLICE,
): Counted | Refused {
  let left = allowance;
  while (tally.done < tally.total && left > 0) {
    const { result, work } = metered(LIMITS.workPerRequest, play);
    if (isRefused(result)) return result;
    left -= work;
  }
  return tally;
}
