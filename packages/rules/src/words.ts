import { DAY, HOUR, spanText } from "@dweomer/events";

/** "1 hit point", "3 hit points" */
export function counted(count: number, noun: string): string {
  return `${signed(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** With a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** "+ 2" or "− 2", to go between the terms of a sum. */
export function term(value: number): string {
  return value < 0 ? `− ${-value}` : `+ ${value}`;
}

/** "a, b and c" */
export function listed(parts: readonly string[], conjunction = "and"): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} ${conjunction} ${parts.at(-1)}`;
}

/** "1st", for a spell's level. */
export function ordinal(level: number): string {
  return `${level}${["th", "st", "nd", "rd"][level] ?? "th"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Time at the books is counted in hours, however many: "30 hours 20 minutes". */
export function hoursText(seconds: number): string {
  if (seconds < DAY) return spanText(seconds);
  const rest = seconds % HOUR;
  return `${Math.floor(seconds / HOUR)} hours${rest > 0 ? ` ${spanText(rest)}` : ""}`;
}
