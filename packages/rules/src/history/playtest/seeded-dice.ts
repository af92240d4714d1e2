import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { RollDie } from "../../engine/dice/command-dice";

/** An odd number with well-mixed bits, so that neighbouring seeds share no runs. */
const SCATTER = 0x9e3779b1;

/** The dice of one run. They depend on these numbers alone, so a playtest repeats however it is cut into slices. */
export function seededDice(...numbers: number[]): RollDie {
  const seed = numbers.reduce((mixed, each) => Math.imul(mixed ^ (mixed >>> 15) ^ each, SCATTER), 1);
  let generator: ReturnType<typeof mersenne> | undefined;
  return (sides) => {
    // Seeding takes longer than a whole day that rolls nothing.
    generator ??= mersenne(seed);
    return uniformInt(generator, 1, sides);
  };
}
