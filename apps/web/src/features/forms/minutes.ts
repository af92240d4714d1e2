const UNIT_MINUTES: [names: RegExp, minutes: number][] = [
  [/^(m|mins?|minutes?|)$/, 1],
  [/^(t|turns?)$/, 10],
  [/^(h|hrs?|hours?)$/, 60],
  [/^(d|days?)$/, 24 * 60],
];

const PART = /(\d+(?:\.\d+)?)\s*([a-z]*)/g;

/** Reads "2h 30m", "1.5 hours" or "90" as whole minutes. Undefined for anything else. */
export function readMinutes(typed: string): number | undefined {
  const text = typed.toLowerCase();
  if (text.replace(PART, "").replace(/and|[\s,]/g, "")) return undefined;
  let total = 0;
  for (const [, count, unit = ""] of text.matchAll(PART)) {
    const minutes = UNIT_MINUTES.find(([names]) => names.test(unit))?.[1];
    if (!minutes) return undefined;
    total += Number(count) * minutes;
  }
  return Math.round(total) || undefined;
}
