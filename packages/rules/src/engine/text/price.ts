import type { Price } from "@dweomer/events";

/** Adds prices up, leaving out whatever comes to nothing. */
export function total(...prices: Price[]): Price {
  const sum: Price = {};
  for (const price of prices) {
    for (const name in price) {
      const amount = (sum[name] ?? 0) + (price[name] ?? 0);
      if (amount === 0) delete sum[name];
      else sum[name] = amount;
    }
  }
  return sum;
}

export function negated(price: Price): Price {
  return Object.fromEntries(Object.entries(price).map(([name, amount]) => [name, -amount]));
}
