import type { Audience, Line, Viewer } from "@dweomer/events";
import { audienceOf, confidants, linesOf, type Moment, SPECTATOR } from "@dweomer/rules";
import { goesBack } from "./updates";

/** Each reader's lines for one atomic batch, and whether it rewinds. The feed adds the change to their views. */
export interface Telling {
  goesBack: Record<Audience, boolean>;
  /** The seats whose lines differ from a spectator's. */
  confided: string[];
  /** Written out and keyed by `groupOf`, or a function that writes them on demand. */
  lines: Record<string, Line[]> | ((viewer: Viewer) => Line[]);
}

/** The same name for all who get the same lines. */
export function groupOf({ confided }: Telling, viewer: Viewer): string {
  return viewer.role === "player" && confided.includes(viewer.seat) ? `seat ${viewer.seat}` : audienceOf(viewer);
}

export function linesFor(telling: Telling, viewer: Viewer): Line[] {
  const group = groupOf(telling, viewer);
  if (typeof telling.lines !== "function") return telling.lines[group] ?? [];
  return telling.lines(group === "party" ? SPECTATOR : viewer);
}

export function tellingOf(moments: Moment[]): Telling {
  let tellers: ((viewer: Viewer) => Line)[] | undefined;
  return {
    goesBack: { dm: goesBack(moments, "dm"), party: goesBack(moments, "party") },
    confided: moments.flatMap(({ entry }) => confidants(entry)),
    lines(viewer) {
      tellers ??= moments.map(linesOf);
      return tellers.map((lineFor) => lineFor(viewer));
    },
  };
}

/** With every reader's lines written out, so that it can go to another thread. */
export function toldInFull(moments: Moment[]): Telling {
  const telling = tellingOf(moments);
  const seats = telling.confided.map((seat): Viewer => ({ role: "player", seat }));
  const readers: Viewer[] = [{ role: "dm" }, SPECTATOR, ...seats];
  const lines = Object.fromEntries(readers.map((reader) => [groupOf(telling, reader), linesFor(telling, reader)]));
  return { ...telling, lines };
}
