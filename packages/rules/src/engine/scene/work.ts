import type { Game } from "../state/game";

// The rules count their work, so that a caller can stop them at a limit that does not depend on how busy its machine is.
// No rule reads the count. A unit is the copying of one character's place in the game: about half a microsecond.

/** What each kind of step counts as. */
export const WORK = {
  event: 20,
  sight: 2,
  listing: 10,
  clause: 30,
  price: 40,
  drawing: 150,
  ruleStep: 1,
  foresight: 10,
  poolStep: 3,
} as const;

/** Thrown by `spend`. The rules change nothing, so whatever was cut short can be begun again. */
export class OutOfWork extends Error {}

let left = Infinity;

export function spend(work: number): void {
  left -= work;
  if (left < 0) throw new OutOfWork();
}

/** An event costs more at a larger table. */
export function workPerEvent({ characters }: Game): number {
  return WORK.event + Object.keys(characters).length;
}

/** Calls the rules, which throw `OutOfWork` as soon as they have done more than `allowance`. */
export function withinWork<Result>(allowance: number, rules: () => Result): Result {
  const outer = left;
  const given = Math.min(allowance, outer);
  left = given;
  try {
    return rules();
  } finally {
    left = outer === Infinity ? outer : outer - (given - left);
  }
}

/** The same, and says how much they did. */
export function metered<Result>(allowance: number, rules: () => Result): { result: Result; work: number } {
  return withinWork(allowance, () => {
    const before = left;
    return { result: rules(), work: before - left };
  });
}
