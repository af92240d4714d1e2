import { type Audience, DM, diff, type Found, rewindOf, type Update, type View, type Viewer } from "@dweomer/events";
import type { Moment } from "@dweomer/rules";

export function audienceOf(viewer: Viewer): Audience {
  return viewer.role === "dm" ? "dm" : "party";
}

/** As an entry's `by`. No entry is ever by a spectator. */
export function senderOf(viewer: Viewer): string {
  if (viewer.role === "player") return viewer.seat;
  return viewer.role === "dm" ? DM : "spectator";
}

/** An update but for its lines, which is the part that a whole audience shares. */
export function changeOf(moments: Moment[], before: View, after: View, found?: Found): Omit<Update, "lines"> {
  const rewound = moments.some(({ entry }) => rewindOf(entry));
  return rewound ? { seq: after.seq, view: after } : { seq: after.seq, patch: diff(before, after, found) };
}
