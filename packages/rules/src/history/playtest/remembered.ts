import type { RollDie } from "../../engine/dice/command-dice";

/** What has followed some faces: another die, or a result. It has neither until those faces have first been played. */
interface Branch<Result> {
  die?: { sides: number; byFace: Branch<Result>[] };
  end?: { result: Result };
}

function branchFor<Result>(branch: Branch<Result>, sides: number, face: number): Branch<Result> {
  branch.die ??= { sides, byFace: [] };
  branch.die.byFace[face] ??= {};
  return branch.die.byFace[face];
}

/** Plays something that depends on its dice alone just once for each way that they fall. It rolls the same dice every time. */
export function remembered<Result>(play: (roll: RollDie) => Result): (roll: RollDie) => Result {
  const root: Branch<Result> = {};
  return (roll) => {
    const fallen: number[] = [];
    let branch = root;
    function follow(sides: number): number {
      const face = roll(sides);
      branch = branchFor(branch, sides, face);
      return face;
    }
    while (branch.die) fallen.push(follow(branch.die.sides));
    if (branch.end) return branch.end.result;
    const result = play((sides) => fallen.shift() ?? follow(sides));
    branch.end = { result };
    return result;
  };
}
