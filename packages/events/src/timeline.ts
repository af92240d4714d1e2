import type { Entry } from "./entry";
import type { Line } from "./line";

/** At entry `seq`, the game became what it was just after entry `to`. */
export interface Rewind {
  seq: number;
  to: number;
}

/** Whether an entry is part of the history that stands. */
export type Stands = (seq: number) => boolean;

export function rewindOf({ seq, events }: Entry): Rewind | undefined {
  const rewound = events.find((event) => event.type === "history.rewound");
  return rewound && { seq, to: rewound.to };
}

/**
 * Walks back from the newest entry. Each rewind that it meets hides everything back to its target, the rewinds in
 * there included, which is how a redo brings entries back. `rewinds` is oldest first.
 */
export function standing(rewinds: readonly Rewind[]): Stands {
  const gaps: Rewind[] = [];
  for (const rewind of rewinds.toReversed()) {
    if (rewind.seq <= (gaps.at(-1)?.to ?? Infinity)) gaps.push(rewind);
  }
  // The gaps do not overlap and are newest first, so halving finds the only one that could hold an entry.
  return (seq) => {
    let [low, high] = [0, gaps.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((gaps[middle] as Rewind).to < seq) high = middle;
      else low = middle + 1;
    }
    return seq >= (gaps[low]?.seq ?? seq);
  };
}

/** Where a line belongs in the story: a copy takes the place of its origin. */
export function placeOf(line: Line): number {
  return (line.kind !== "secret" && line.origin) || line.seq;
}

/** One version of each line, in the order of the story: the one that stands, or else the newest. `lines` is oldest first. */
export function withoutDoubles<Each extends Line>(lines: readonly Each[]): Each[] {
  const versions = new Map<number, Each>();
  for (const line of lines) {
    if (!line.undone || versions.get(placeOf(line))?.undone !== false) versions.set(placeOf(line), line);
  }
  return [...versions.values()].sort((one, other) => placeOf(one) - placeOf(other));
}

/** The entry in which this one was first played. */
export function originOf({ seq, copy }: Entry): number {
  return copy?.origin ?? seq;
}

/** Whether the table may be shown, or rewound to, as this entry left it. Only part of an amendment may not. */
export function endsBatch({ seq, batch }: Entry): boolean {
  return batch === undefined || batch.last === seq;
}
