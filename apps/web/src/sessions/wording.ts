import type { Session } from "@dweomer/events";

/** "12 March 2026, 19:02 – 23:10", in the reader's own manner. */
export function playedText({ beganAt, lastPlayedAt }: Session): string {
  const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return format.formatRange(beganAt, Math.max(beganAt, lastPlayedAt));
}
