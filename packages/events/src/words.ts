/** With a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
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
