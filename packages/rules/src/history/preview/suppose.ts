import { isRefused, type Refused } from "@dweomer/events";
import type { FindFace } from "../../engine/dice/command-dice";
import type { Die } from "../../engine/dice/dice";
import { everyBranch } from "../../engine/odds/branching";
import type { Moment } from "../../engine/scene/moment";

/** A command or an amendment, ready to be played with any dice. */
export type Act = (findFace: FindFace) => Moment[] | Refused;

/** The ways in which an act can go. What is the same in all of them depends on no roll. */
export interface Suppositions {
  runs: [Moment[], ...Moment[][]];
  /** Every die that had no face, by the entry that wanted it. */
  lacking: { die: Die; seq: number }[];
  /** Where there were too many ways to try them all: whoever has a check to make, and in which entry first. */
  doubted: Map<string, number>;
}

/** Limits on the runs of the rules, and on their events, for each of the `HANDS`. */
const MOST_RUNS = 48;
const MOST_EVENTS = 6_000;

/**
 * Four ways to pick the faces of amounts: low, high, and alternating from either end. None gives one face for ever, so
 * that a roll which repeats on doubles or ties comes to an end.
 */
const HANDS: ((sides: number, drawn: number) => number)[] = [
  (sides, drawn) => Math.min(sides, drawn % 5 === 4 ? 2 : 1),
  (sides, drawn) => Math.max(1, drawn % 5 === 4 ? sides - 1 : sides),
  (sides, drawn) => (drawn % 2 === 0 ? 1 : sides),
  (sides, drawn) => (drawn % 2 === 0 ? sides : 1),
];

/** Plays an act with every outcome of each missing check, and the extremes of each missing amount. It rolls nothing. */
export function suppose(act: Act): Suppositions | Refused {
  const results: (Moment[] | Refused)[] = [];
  const lacking = new Map<string, Suppositions["lacking"][number]>();
  let cutShort = false;
  let hasAmounts = false;
  for (const hand of HANDS) {
    const work = { runs: 0, events: 0 };
    everyBranch((branch) => {
      if (work.runs >= MOST_RUNS || work.events >= MOST_EVENTS) {
        cutShort = true;
        return;
      }
      let drawn = 0;
      const result = act((asked, seq) => {
        // A rule may branch on anything about a pool, so each of its dice is a check.
        const die = asked.pool ? { ...asked, pool: undefined, outcome: (face: number) => face } : asked;
        lacking.set(`${seq}/${die.who}/${die.purpose}/${die.sides}`, { die, seq });
        hasAmounts ||= !die.outcome;
        return die.outcome ? branch(die).face : hand(die.sides, drawn++);
      });
      results.push(result);
      work.runs += 1;
      if (!isRefused(result)) work.events += result.reduce((sum, { entry }) => sum + entry.events.length, 0);
    });
    if (!hasAmounts) break;
  }

  const [first, ...others] = results.filter((result): result is Moment[] => !isRefused(result));
  if (!first) return results[0] as Refused;
  const checks = cutShort ? [...lacking.values()].filter(({ die }) => die.outcome) : [];
  const doubted = new Map(checks.sort((one, other) => other.seq - one.seq).map(({ die, seq }) => [die.who, seq]));
  return { runs: [first, ...others], lacking: [...lacking.values()], doubted };
}
