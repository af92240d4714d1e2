const MINUTE_MS = 60_000;

const UNITS = ["kilobyte", "megabyte", "gigabyte", "terabyte"];

/** In powers of 1,000, with a decimal only below ten: "48 MB", "1.2 GB". */
export function sizeText(bytes: number): string {
  const power = Math.min(Math.max(Math.floor(Math.log10(bytes) / 3), 1), UNITS.length);
  const amount = bytes / 1_000 ** power;
  const maximumFractionDigits = amount < 10 ? 1 : 0;
  return amount.toLocaleString("en", { style: "unit", unit: UNITS[power - 1], maximumFractionDigits });
}

/** "just now", "5 minutes ago", "3 days ago" */
export function agoText(at: number, now: number): string {
  const minutes = Math.floor((now - at) / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const words = new Intl.RelativeTimeFormat("en");
  if (minutes < 1) return "just now";
  if (hours < 1) return words.format(-minutes, "minute");
  return hours < 24 ? words.format(-hours, "hour") : words.format(-Math.floor(hours / 24), "day");
}

export function momentText(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
