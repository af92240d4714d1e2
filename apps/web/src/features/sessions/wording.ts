import type { Session } from "@dweomer/events";
import { WALL_TIME } from "../lines/wording";

/** "12 March 2026, 19:02 – 23:10", in the reader's own manner. */
export function playedText({ beganAt, lastPlayedAt }: Session): string {
  return WALL_TIME.formatRange(beganAt, Math.max(beganAt, lastPlayedAt));
}
