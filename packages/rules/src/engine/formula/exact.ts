import { FormulaFailure } from "./fault";
import { FORMULA_LIMITS } from "./limits";

/** In its lowest terms, with a denominator above 1. */
interface Fraction {
  numerator: number;
  denominator: number;
}

/** A number with no rounding error. Whole ones are plain numbers, so most sums allocate nothing. */
export type Exact = number | Fraction;

/** Adding 0 turns −0 into 0. */
function whole(value: number): number {
  if (!Number.isSafeInteger(value)) throw new FormulaFailure("A number in the formula grows too large.");
  return value + 0;
}

function top(value: Exact): number {
  return typeof value === "number" ? value : value.numerator;
}

function bottom(value: Exact): number {
  return typeof value === "number" ? 1 : value.denominator;
}

function commonDivisor(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : commonDivisor(other, one % other);
}

function fraction(above: number, below: number): Exact {
  if (below === 0) throw new FormulaFailure("The formula divides by zero.");
  const divisor = commonDivisor(whole(above), whole(below)) * Math.sign(below);
  const numerator = above / divisor + 0;
  return below === divisor ? numerator : { numerator, denominator: below / divisor };
}

/** Takes 0.1 as one tenth, and not as the nearest float. */
export function exactly(value: number): Exact {
  if (Number.isInteger(value)) return whole(value);
  const scale = 10 ** FORMULA_LIMITS.decimalPlaces;
  return fraction(Math.round(value * scale), scale);
}

export function add(one: Exact, other: Exact): Exact {
  if (typeof one === "number" && typeof other === "number") return whole(one + other);
  const shared = commonDivisor(bottom(one), bottom(other));
  const [oneScale, otherScale] = [bottom(other) / shared, bottom(one) / shared];
  return fraction(whole(top(one) * oneScale) + whole(top(other) * otherScale), bottom(one) * oneScale);
}

export function negate(value: Exact): Exact {
  return typeof value === "number" ? 0 - value : { ...value, numerator: -value.numerator };
}

export function subtract(one: Exact, other: Exact): Exact {
  return add(one, negate(other));
}

export function multiply(one: Exact, other: Exact): Exact {
  if (typeof one === "number" && typeof other === "number") return whole(one * other);
  return fraction(top(one) * top(other), bottom(one) * bottom(other));
}

export function divide(one: Exact, other: Exact): Exact {
  return fraction(top(one) * bottom(other), bottom(one) * top(other));
}

export function power(base: Exact, exponent: Exact): Exact {
  if (typeof exponent !== "number" || Math.abs(exponent) > FORMULA_LIMITS.exponent) {
    throw new FormulaFailure(`A power must be a whole number, up to ${FORMULA_LIMITS.exponent}.`);
  }
  let result: Exact = 1;
  for (let done = 0; done < Math.abs(exponent); done += 1) result = multiply(result, base);
  return exponent < 0 ? divide(1, result) : result;
}

/** Below zero if `one` is the less, and zero if they are equal. */
export function compare(one: Exact, other: Exact): number {
  return typeof one === "number" && typeof other === "number" ? one - other : top(subtract(one, other));
}

export function floor(value: Exact): number {
  return typeof value === "number" ? value : Math.floor(value.numerator / value.denominator);
}

export function ceil(value: Exact): number {
  return 0 - floor(negate(value));
}

/** "7", "−2.5" or "1/3" */
export function exactText(value: Exact): string {
  const isDecimal = 1000 % bottom(value) === 0;
  return (isDecimal ? String(top(value) / bottom(value)) : `${top(value)}/${bottom(value)}`).replace("-", "−");
}
