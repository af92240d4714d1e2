import type { View, Viewer } from "@dweomer/events";
import { DM } from "@dweomer/events/terms";

export { nameOf } from "@dweomer/events/line-text";

/** The `by` of the lines that this reader writes. A spectator writes none. */
export function authorOf(viewer: Viewer): string | undefined {
  if (viewer.role === "spectator") return undefined;
  return viewer.role === "dm" ? DM : viewer.seat;
}

/** For old lines, whose authors may have lost their seats. */
export function everySeat({ seats, formerSeats }: View): View["seats"] {
  return { ...formerSeats, ...seats };
}
