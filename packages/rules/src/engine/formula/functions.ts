import { add, ceil, compare, divide, type Exact, floor, multiply, negate, subtract } from "./exact";

export interface BuiltIn {
  about: string;
  /** The names of its arguments. */
  takes: string[];
  /** It takes any number of them. */
  folds?: true;
  apply(one: Exact, other: Exact): Exact;
}

const down: BuiltIn = { about: "Rounds down", takes: ["number"], apply: floor };
const up: BuiltIn = { about: "Rounds up", takes: ["number"], apply: ceil };

function isNegative(value: Exact): boolean {
  return compare(value, 0) < 0;
}

/** As a spreadsheet does: a half goes away from zero. */
function round(value: Exact): Exact {
  return isNegative(value) ? negate(round(negate(value))) : floor(add(value, divide(1, 2)));
}

/** The functions of numbers that every formula has. */
export const FUNCTIONS: ReadonlyMap<string, BuiltIn> = new Map<string, BuiltIn>([
  ["min", { about: "The least", takes: ["a", "b"], folds: true, apply: (a, b) => (compare(a, b) <= 0 ? a : b) }],
  ["max", { about: "The greatest", takes: ["a", "b"], folds: true, apply: (a, b) => (compare(a, b) >= 0 ? a : b) }],
  ["up", up],
  ["down", down],
  ["ceil", up],
  ["floor", down],
  ["round", { about: "Rounds to the nearest", takes: ["number"], apply: round }],
  ["abs", { about: "Drops a minus sign", takes: ["number"], apply: (a) => (isNegative(a) ? negate(a) : a) }],
  [
    "remainder",
    {
      about: "What is left after dividing",
      takes: ["number", "divisor"],
      apply: (a, b) => subtract(a, multiply(b, floor(divide(a, b)))),
    },
  ],
]);

/** The same functions, as spreadsheets name them. */
export const SPREADSHEET_NAMES: ReadonlyMap<string, string> = new Map([
  ["roundup", "up"],
  ["ceiling", "up"],
  ["rounddown", "down"],
  ["int", "down"],
  ["trunc", "down"],
]);
