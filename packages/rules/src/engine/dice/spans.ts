import { DAY, HOUR, LIMITS, MINUTE, TURN } from "@dweomer/events";
import type { Dice } from "./dice";

/** One term of a duration or casting time: "1d4 rds.", "1/2 hr./level", "1 rd./3 levels". */
interface SpanTerm {
  /** A number of units, or of dice if there are `sides`. */
  count: number;
  sides?: number;
  unit: Unit;
  /** It is taken once for each so many levels. */
  perLevels?: number;
}
export type Span = SpanTerm[];

/** A round's length depends on the edition. A segment is a count of initiative, and a tenth of a round. */
type Unit = "segment" | "round" | number;

const UNITS: [names: RegExp, unit: Unit][] = [
  [/^seg(ment)?s?$/, "segment"],
  [/^(r|rn?ds?|rounds?)$/, "round"],
  [/^sec(ond)?s?$/, 1],
  [/^(m|min(ute)?s?)$/, MINUTE],
  [/^(t|turns?)$/, TURN],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^days?$/, DAY],
  [/^(wks?|weeks?)$/, 7 * DAY],
  [/^months?$/, 30 * DAY],
  [/^(yrs?|years?)$/, 365 * DAY],
];

const LONGEST_TEXT = 80;
const TERM =
  /^(?<count>\d{1,4})(?:d(?<sides>\d{1,4})|\/(?<divisor>[1-9]\d?))?(?<unit>[a-z]+)?(?<per>\/(?<levels>[1-9]\d?)?(?:levels?|lvls?|lev))?$/;

/** Reads a plain formula. Anything else, such as "Special", is for the DM. */
export function readSpan(text: string): Span | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const tidy = text
    .toLowerCase()
    .replace(/^\s*up to/, "")
    .replace(/\bper\b/g, "/")
    .replace(/½/g, "1/2");
  // A full stop after a digit is a decimal point, and must not vanish with those of the abbreviations.
  const parts = tidy.replace(/(?<=[a-z])\.|(?<!\d)\s+|\s+(?!\d)/g, "").split("+");
  const terms = parts.map((part) => TERM.exec(part)?.groups);
  const units = terms.map((term) => UNITS.find(([names]) => names.test(term?.unit ?? ""))?.[1]);
  const span: Span = [];
  for (const [index, term] of terms.entries()) {
    if (!term || (term.unit && !units[index])) return undefined;
    // "1d4 + 1 hrs." takes its unit from the right, and "1d4 rds. + 1/level" from the left.
    const unit = units.slice(index).find(Boolean) ?? units.findLast(Boolean) ?? "segment";
    const count = Number(term.count) / Number(term.divisor ?? 1);
    const sides = term.sides ? Number(term.sides) : undefined;
    if (sides !== undefined && (sides < 1 || sides > LIMITS.dieSides || count > LIMITS.dicePerRoll)) return undefined;
    span.push({ count, sides, unit, perLevels: term.per ? Number(term.levels ?? 1) : undefined });
  }
  return span;
}

export function hasDice(span: Span): boolean {
  return span.some(({ sides }) => sides !== undefined);
}

/** A casting time that is a bare number, to be added to initiative (C11). */
export function inSegments(span: Span): boolean {
  return span.every(({ unit }) => unit === "segment");
}

export interface Measure {
  level: number;
  roundSeconds: number;
  dice: Dice;
  purpose: string;
  label: string;
}

function unitsIn({ count, sides, perLevels }: SpanTerm, { level, dice, purpose, label }: Measure): number {
  return (sides ? dice.sum(purpose, label, count, sides) : count) * (perLevels ? Math.floor(level / perLevels) : 1);
}

export function segmentsIn(span: Span, measure: Measure): number {
  return Math.floor(span.reduce((sum, term) => sum + unitsIn(term, measure), 0));
}

export function secondsIn(span: Span, measure: Measure): number {
  const { roundSeconds } = measure;
  const secondsOf = (unit: Unit): number =>
    unit === "round" ? roundSeconds : unit === "segment" ? roundSeconds / 10 : unit;
  return Math.floor(span.reduce((sum, term) => sum + unitsIn(term, measure) * secondsOf(term.unit), 0));
}
