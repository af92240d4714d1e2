import type { NamedSpell, Spell } from "@dweomer/events";

/** Case, spaces and punctuation never tell two spells apart. */
export function plain(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Those whose names hold the text, with the ones that begin with it first, shortest first. */
export function suggestions(text: string, catalogue: Spell[]): Spell[] {
  const sought = plain(text);
  const rank = ({ name }: Spell): number => (plain(name).startsWith(sought) ? 0 : 1000) + name.length;
  return catalogue.filter(({ name }) => plain(name).includes(sought)).sort((a, b) => rank(a) - rank(b));
}

export function distinct(spells: NamedSpell[]): NamedSpell[] {
  const names = spells.map(({ name }) => plain(name));
  return spells.filter(({ name }, place) => names.indexOf(plain(name)) === place);
}
