import type { CharacterEvent, Price, Prose, Sum } from "@dweomer/events";
import { priceText, total } from "../price";
import { inSeries, joined, plainText } from "./prose";

/** What one entry did to one character. */
export interface Account {
  name: string;
  clauses: { type: CharacterEvent["type"]; prose: Prose }[];
  spent: Price;
  sums: Sum[];
  ruled: boolean;
}

/** Within one entry, a step is not worth telling when the next one follows at once. */
const OVERTAKEN_BY: Partial<Record<CharacterEvent["type"], CharacterEvent["type"][]>> = {
  "cast.activated": ["cast.focused"],
  "cast.focused": ["cast.released", "cast.failed", "release.faltered"],
  "study.ended": ["caster.noted", "spell.studied"],
  "spell.studied": ["spell.studied"],
  "spell.marked": ["study.began"],
};

function worthTelling({ clauses }: Account): Account["clauses"] {
  const arrival = clauses.filter(({ type }) => type === "character.added");
  if (arrival.length > 0) return arrival;
  // A sitting that ends because its work is done has been told of already.
  const achieved = clauses.some(({ type }) => type === "spell.marked");
  const told = clauses
    .filter(({ type }) => !(achieved && type === "study.ended"))
    .filter(({ type }, index, all) => !OVERTAKEN_BY[type]?.some((next) => next === all[index + 1]?.type));
  return [...new Map(told.map((clause) => [plainText(clause.prose), clause])).values()];
}

function split(spent: Price, sign: number): Price {
  return total(...Object.entries(spent).map(([name, amount]) => ({ [name]: Math.max(0, sign * amount) })));
}

/** "releases Fireball, spending 14 mana and 2 strain". Empty if there is nothing to tell. */
export function predicateOf(account: Account): Prose {
  const clauses = worthTelling(account);
  const parts = clauses.map(({ prose }) => prose);
  const [spent, regained] = [split(account.spent, 1), split(account.spent, -1)];
  const casting = clauses.findLastIndex(({ type }) => type.startsWith("cast.") || type === "release.faltered");
  const spends = Object.keys(spent).length > 0;
  if (spends && casting < 0) parts.push([`spends ${priceText(spent)}`]);
  if (Object.keys(regained).length > 0) parts.push([`regains ${priceText(regained)}`]);
  if (!spends || casting < 0) return inSeries(parts);

  const priced = joined([inSeries(parts.slice(0, casting + 1)), [`, spending ${priceText(spent)}`]]);
  const afterwards = parts.slice(casting + 1);
  return afterwards.length > 0 ? joined([priced, inSeries(afterwards)], ", then ") : priced;
}

/** One sentence for a character, or none. */
export function sentenceOf(account: Account): Prose {
  const predicate = predicateOf(account);
  if (predicate.length === 0 && !account.ruled) return [];
  const lead = account.ruled ? "By the DM's ruling, " : "";
  return joined([[lead, { name: account.name }, " "], predicate.length > 0 ? predicate : ["stays the same"], ["."]]);
}
