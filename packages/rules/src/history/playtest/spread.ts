import type { Spread } from "@dweomer/events";
import { sumOf } from "../../engine/dice/dice";

/** How many runs gave each whole number from 0 up. */
export type Histogram = Record<number, number>;

const UNLUCKY_SHARE = 0.1;

export function count(histogram: Histogram, value: number, runs = 1): void {
  histogram[value] = (histogram[value] ?? 0) + runs;
}

export function spreadOf(histogram: Histogram): Spread {
  // Whole-number keys come in rising order.
  const rising = Object.entries(histogram).map(([value, runs]) => ({ value: Number(value), runs }));
  const falling = rising.toReversed();
  const total = sumOf(rising.map(({ runs }) => runs));
  function reached(values: typeof rising, share: number): number {
    let passed = 0;
    for (const { value, runs } of values) {
      passed += runs;
      if (passed >= share * total) return value;
    }
    return 0;
  }
  return {
    mean: sumOf(rising.map(({ value, runs }) => value * runs)) / total,
    least: reached(rising, 0),
    low: reached(rising, UNLUCKY_SHARE),
    high: reached(falling, UNLUCKY_SHARE),
    most: reached(falling, 0),
  };
}
