import type { CasterClass, CasterView, Price, WholeCharacter } from "@dweomer/events";

/** Longer than this, a name is set smaller, to leave the room to pools and spells. */
export const LONG_NAME = 14;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "3rd". Level 0 holds the cantrips. */
export function levelText(level: number): string {
  return ["0", "1st", "2nd", "3rd"][level] ?? `${level}th`;
}

export function unitText(pool: string, amount: number): string {
  if (pool === "hp") return amount === 1 ? "hit point" : "hit points";
  if (pool === "coins") return amount === 1 ? "coin" : "coins";
  return pool;
}

export function priceParts(price: Price): [pool: string, amount: number][] {
  return Object.entries(price).filter(([, amount]) => amount > 0);
}

/** "12 mana, 6 strain", or nothing for a price of nothing. */
export function priceText(price: Price): string {
  return priceParts(price)
    .map(([pool, amount]) => `${amount} ${unitText(pool, amount)}`)
    .join(", ");
}

/** What a safe casting leaves in the pools that it draws on: "11 mana". */
export function remainderText(price: Price, pools: CasterView["pools"]): string {
  return priceParts(price)
    .flatMap(([name, amount]) => (pools[name] ? [`${pools[name].now - amount} ${name}`] : []))
    .join(", ");
}

export function castersOf(character: WholeCharacter): [as: CasterClass, caster: CasterView][] {
  return Object.entries(character.casters) as [CasterClass, CasterView][];
}
