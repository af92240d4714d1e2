import type { Entry } from "./entry";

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
  return (seq) => !gaps.some((gap) => gap.to < seq && seq < gap.seq);
}
