import type { Die, DieSource } from "./dice";
import { standInFaces } from "./stand-in";

export interface Branch<Result> {
  chance: number;
  result: Result;
  /** The checks on the way to it. */
  checks: Die[];
}

/** A face that stands for all those with the same outcome. */
interface Fork {
  face: number;
  chance: number;
}

function forksOf({ sides, outcome }: Die): Fork[] {
  const faces = new Map<unknown, number[]>();
  for (let face = 1; face <= sides; face += 1) {
    const result = outcome?.(face);
    faces.set(result, [...(faces.get(result) ?? []), face]);
  }
  return [...faces.values()].map((alike) => ({ face: Math.min(...alike), chance: alike.length / sides }));
}

/**
 * Runs `play` once for each way that its checks can fall. A run follows its path of forks, takes the first fork of
 * each check beyond that, and leaves the other forks as paths for later runs.
 */
export function everyBranch<Result>(play: (source: DieSource) => Result): Branch<Result>[] {
  const branches: Branch<Result>[] = [];
  const paths: Fork[][] = [[]];
  for (const path of paths) {
    const standIn = standInFaces();
    const checks: Die[] = [];
    const result = play((die) => {
      if (die.outcome && checks.length === path.length) {
        const forks = forksOf(die);
        paths.push(...forks.slice(1).map((fork) => [...path, fork]));
        path.push(...forks.slice(0, 1));
      }
      const fork = die.outcome ? path[checks.push(die) - 1] : undefined;
      return { face: fork?.face ?? standIn(die.sides), typed: false };
    });
    branches.push({ chance: path.reduce((chance, fork) => chance * fork.chance, 1), result, checks });
  }
  return branches;
}
