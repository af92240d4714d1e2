import { HOUR, MINUTE, spanText, TURN } from "./clock";

/** Up to this many, rounds are easier to count down than turns. */
const MOST_ROUNDS = 60;

function counted(count: number, unit: string): string {
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

/** "8 rounds", "5 turns", "2 hours 30 minutes". A round that has begun counts. */
export function timeLeftText(seconds: number, roundSeconds: number): string {
  if (seconds >= HOUR) return spanText(seconds - (seconds % MINUTE));
  if (seconds % TURN === 0 && seconds > TURN) return counted(seconds / TURN, "turn");
  const rounds = Math.ceil(seconds / roundSeconds);
  if (rounds <= MOST_ROUNDS || seconds < TURN) return counted(rounds, "round");
  return `${counted(Math.floor(seconds / TURN), "turn")} ${timeLeftText(seconds % TURN, roundSeconds)}`;
}
