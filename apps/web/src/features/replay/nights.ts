import type { Frame, Frames } from "./replay-frames";

/** A stretch of a session in which someone slept: indexes of frames, and the game clock at each. */
export interface Night {
  from: number;
  to: number;
  began: number;
  ended: number;
}

/** A camp passes in one line, so nobody is seen asleep in it. One that an ambush broke lasts until it is resumed. */
function sleptBetween({ view }: Frame, { line }: Frame): boolean {
  const asleep = Object.values(view.characters).some(({ activity }) => activity === "sleeping");
  return asleep || view.camp !== undefined || line?.mark?.kind === "camp";
}

export function nightsOf(frames: Frames): Night[] {
  const nights: Night[] = [];
  for (const [to, frame] of frames.entries()) {
    const before = frames[to - 1];
    if (!before || !sleptBetween(before, frame)) continue;
    const begun = nights.at(-1)?.to === to - 1 ? nights.pop() : undefined;
    nights.push({ from: to - 1, began: before.view.clock, ...begun, to, ended: frame.view.clock });
  }
  return nights;
}
