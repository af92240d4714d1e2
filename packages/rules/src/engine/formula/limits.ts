/** Within these, and the limits on dice, no formula is slow. */
export const FORMULA_LIMITS = {
  length: 500,
  /** Brackets within brackets. */
  depth: 20,
  /** Numbers, names and signs, counting those of a named formula each time it is used. */
  size: 2_000,
  decimalPlaces: 6,
  exponent: 50,
} as const;
