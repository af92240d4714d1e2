/**
 * Faces for a run of the rules whose amounts will not be kept. No two in a row match, so that a roll which repeats on
 * doubles comes to an end.
 */
export function standInFaces(): (sides: number) => number {
  let drawn = 0;
  return (sides) => Math.min(sides, 1 + (drawn++ % 2));
}

/** For a scene in which nothing is rolled. */
export function noDice(): never {
  throw new Error("Nothing may be rolled here.");
}
