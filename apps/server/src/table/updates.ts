import { type Audience, DM, diff, type Found, rewoundIn, type Update, type View, type Viewer } from "@dweomer/events";
import type { Moment } from "@dweomer/rules";

/** The sender as an entry's `by` names them. Spectators send nothing. */
export function senderOf(viewer: Viewer): string {
  if (viewer.role === "player") return viewer.seat;
  return viewer.role === "dm" ? DM : "spectator";
}

/** The part of an update that a whole audience shares: everything but its lines. */
export function changeOf(
  moments: Moment[],
  audience: Audience,
  before: View,
  after: View,
  found?: Found,
): Omit<Update, "lines"> {
  if (goesBack(moments, audience)) return { seq: after.seq, view: after };
  return { seq: after.seq, patch: diff(before, after, found) };
}

/** Whether a batch begins with a rewind that this audience learns of. */
export function goesBack([first]: Moment[], audience: Audience): boolean {
  const rewound = first && rewoundIn(first.entry);
  return rewound !== undefined && (audience === "dm" || !rewound.secret);
}
