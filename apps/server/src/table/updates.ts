import { DM, diff, type Found, rewindOf, type Update, type View, type Viewer } from "@dweomer/events";
import type { Moment } from "@dweomer/rules";

/** The sender as an entry's `by` names them. Spectators send nothing. */
export function senderOf(viewer: Viewer): string {
  if (viewer.role === "player") return viewer.seat;
  return viewer.role === "dm" ? DM : "spectator";
}

/** The part of an update that a whole audience shares: everything but its lines. */
export function changeOf(moments: Moment[], before: View, after: View, found?: Found): Omit<Update, "lines"> {
  const rewound = moments.some(({ entry }) => rewindOf(entry));
  return rewound ? { seq: after.seq, view: after } : { seq: after.seq, patch: diff(before, after, found) };
}
