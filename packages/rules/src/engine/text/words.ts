import { DAY, HOUR, signed, spanText } from "@dweomer/events";

/** "1 hit point", "3 hit points" */
export function counted(count: number, noun: string): string {
  return `${signed(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "+ 2" or "− 2", to go between the terms of a sum. */
export function term(value: number): string {
  return value < 0 ? `− ${-value}` : `+ ${value}`;
}

/** Time at the books is counted in hours, however many: "30 hours 20 minutes". */
export function hoursText(seconds: number): string {
  if (seconds < DAY) return spanText(seconds);
  const rest = seconds % HOUR;
  return `${Math.floor(seconds / HOUR)} hours${rest > 0 ? ` ${spanText(rest)}` : ""}`;
}

/** " (a natural 1)", to follow a clause. */
export function remark(why: string | undefined): string {
  return why ? ` (${why})` : "";
}
