import { type Die, type DieSource, type Drawn, sumOf } from "../dice/dice";
import type { Fact, Pool } from "../dice/pool";
import { standInFaces } from "../dice/stand-in";
import { spend, WORK } from "../scene/work";
import { poolOdds, type Reading } from "./pool-odds";

type WordedDie = Die & { needs?: string };

export interface Branch<Result> {
  chance: number;
  result: Result;
  /** The checks on the way to it, each with the fork that it took. A pool is there once for each fact that was read. */
  checks: { die: WordedDie; value: number }[];
}

/** A face that stands for all those with the same outcome, or the value of a fact about a pool. */
interface Fork {
  value: number;
  chance: number;
}

/** Thrown by `everyBranch`, when there are more ways for the dice to fall than it may try. */
export class TooManyWays extends Error {}

/** Steps of `poolOdds`, for all the pools of one `everyBranch`. */
const MOST_POOL_STEPS = 500_000;

function forksOf({ sides, outcome }: Die): Fork[] {
  const faces = new Map<unknown, number[]>();
  for (let face = 1; face <= sides; face += 1) {
    const result = outcome?.(face);
    faces.set(result, [...(faces.get(result) ?? []), face]);
  }
  return [...faces.values()].map((alike) => ({ value: Math.min(...alike), chance: alike.length / sides }));
}

/** The forks of the last of `facts`, given the values that the others are `known` to have. */
type PoolForks = (pool: Pool, facts: Fact[], known: number[]) => Fork[];

function poolForks(): PoolForks {
  const worked = new Map<string, Reading[]>();
  let steps = 0;
  function step(): void {
    spend(WORK.poolStep);
    steps += 1;
    if (steps > MOST_POOL_STEPS) throw new TooManyWays();
  }
  return (pool, facts, known) => {
    const key = JSON.stringify([pool, facts]);
    const readings = worked.get(key) ?? poolOdds(pool, facts, step);
    worked.set(key, readings);
    const possible = readings.filter(({ values }) => known.every((value, index) => values[index] === value));
    const whole = sumOf(possible.map(({ chance }) => chance));
    return possible.map(({ values, chance }) => ({ value: values.at(-1) ?? 0, chance: chance / whole }));
  };
}

/** Settles each fact about one pool when it is first read, so that the rules fork only on what they look at. */
function settling(pool: Pool, forksFor: PoolForks, take: (forks: () => Fork[]) => number): Drawn["settle"] {
  const facts: Fact[] = [];
  const settled = new Map<string, number>();
  return (fact) => {
    const key = JSON.stringify(fact);
    let value = settled.get(key);
    if (value === undefined) {
      facts.push(fact);
      value = take(() => forksFor(pool, facts, [...settled.values()]));
      settled.set(key, value);
    }
    return value;
  };
}

/**
 * Runs `play` once for each way that its checks can fall. A run follows its path of forks, takes the first fork of
 * each check beyond that, and leaves the other forks as paths for later runs.
 */
export function everyBranch<Result>(play: (source: DieSource) => Result, most = Infinity): Branch<Result>[] {
  const branches: Branch<Result>[] = [];
  const paths: Fork[][] = [[]];
  const forksFor = poolForks();
  for (const path of paths) {
    const standIn = standInFaces();
    const checks: Branch<Result>["checks"] = [];
    const take = (die: WordedDie, forks: () => Fork[]): number => {
      if (checks.length === path.length) {
        const all = forks();
        if (paths.length + all.length - 1 > most) throw new TooManyWays();
        for (const fork of all.slice(1)) paths.push([...path, fork]);
        path.push(...all.slice(0, 1));
      }
      const value = path[checks.length]?.value ?? 0;
      checks.push({ die, value });
      return value;
    };
    const result = play(({ needs, ...asked }) => {
      const die = { needs: typeof needs === "function" ? needs() : needs, ...asked };
      return {
        face: die.outcome ? take(die, () => forksOf(die)) : standIn(die.sides),
        typed: false,
        settle: die.pool && settling(die.pool, forksFor, (forks) => take(die, forks)),
      };
    });
    branches.push({ chance: path.reduce((chance, fork) => chance * fork.chance, 1), result, checks });
  }
  return branches;
}
