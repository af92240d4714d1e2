import type { Price } from "./terms";
import { listed, ordinal, signed } from "./words";

/** What a price takes, in the order that it is said: the pools, then hit points, then coins. */
export function priceParts({ hp = 0, coins = 0, ...pools }: Price): [pool: string, amount: number][] {
  return Object.entries(Object.assign(pools, { hp, coins })).filter(([, amount]) => amount !== 0);
}

/** "mana", "hit point", "coins", or "3rd-level slots" for the pool `slots-3` */
export function unitText(pool: string, amount: number): string {
  if (pool === "hp") return amount === 1 ? "hit point" : "hit points";
  if (pool === "coins") return amount === 1 ? "coin" : "coins";
  const [, name, level] = /^(\w+)-(\d)$/.exec(pool) ?? [];
  return (name ? `${ordinal(Number(level))}-level ${name}` : pool).replaceAll("_", " ");
}

/** "25 mana, 6 strain and 3 hit points" */
export function priceText(price: Price, ifFree = "nothing"): string {
  return listed(priceParts(price).map(([pool, amount]) => `${signed(amount)} ${unitText(pool, amount)}`)) || ifFree;
}
