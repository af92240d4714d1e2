import type { Price } from "./terms";
import { listed, ordinal, signed } from "./words";

/** What a price takes, in the order that it is said: the pools, then hit points, then coins. */
export function priceParts({ hp = 0, coins = 0, ...pools }: Price): [pool: string, amount: number][] {
  return Object.entries(Object.assign(pools, { hp, coins })).filter(([, amount]) => amount !== 0);
}

/** A DM names a pool as they please, so this goes by its ending. "Stress", "focus" and "chaos" are no plurals. */
function singular(name: string): string {
  return name
    .replace(/\bdice$/, "die")
    .replace(/(?<=\w\w)ies$/, "y")
    .replace(/(?<=ch|sh|ss|x)es$|(?<=[^aiosu])s$/, "");
}

/** "mana", "hit point", "coins", or "3rd-level slots" for the pool `slots-3` */
export function unitText(pool: string, amount: number): string {
  const [, name, level] = /^(\w+)-(\d)$/.exec(pool) ?? [];
  const word = pool === "hp" ? "hit points" : name ? `${ordinal(Number(level))}-level ${name}` : pool;
  const plural = word.replaceAll("_", " ");
  return Math.abs(amount) === 1 ? singular(plural) : plural;
}

/** "25 mana, 6 strain and 3 hit points" */
export function priceText(price: Price, ifFree = "nothing"): string {
  return listed(priceParts(price).map(([pool, amount]) => `${signed(amount)} ${unitText(pool, amount)}`)) || ifFree;
}
