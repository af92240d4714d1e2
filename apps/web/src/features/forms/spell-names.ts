import type { Spell } from "@dweomer/events";

/** A spell as someone typed it. One that is not in the catalogue has no level until they give it one. */
export interface NamedSpell {
  name: string;
  level?: number;
  catalogued: boolean;
}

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

const BREAK = /[\n\r\t;•·]/;
const BULLET = /^\s*(?:[-*+–—]|\d+[.)])\s*/;
/** "1st:", "Level 2:" or "3rd level", in front of a line or alone on it. */
const HEADING = /^\s*(?:(?:level|lvl)\s*)?(\d)(?:st|nd|rd|th)?(?:[\s-]*level)?(?:\s*spells)?\s*(?::|$)/i;

/** Reads a pasted list. A comma parts two spells unless the catalogue has a name that spans it. */
export function readSpellNames(text: string, catalogue: Spell[]): NamedSpell[] {
  const byName = new Map(catalogue.map((spell) => [plain(spell.name), spell]));
  const read: NamedSpell[] = [];
  let headingLevel: number | undefined;
  for (const bulleted of text.split(BREAK)) {
    const line = bulleted.replace(BULLET, "");
    const heading = HEADING.exec(line);
    if (heading) headingLevel = Number(heading[1]);
    const pieces = line.replace(HEADING, "").split(",").filter(plain);
    for (let piece = pieces.shift(); piece; piece = pieces.shift()) {
      const spanning = pieces[0] ? byName.get(plain(piece + pieces[0])) : undefined;
      if (spanning) pieces.shift();
      const spell = spanning ?? byName.get(plain(piece));
      read.push({ name: spell?.name ?? piece.trim(), level: spell?.level ?? headingLevel, catalogued: Boolean(spell) });
    }
  }
  return distinct(read);
}

export function distinct(spells: NamedSpell[]): NamedSpell[] {
  const names = spells.map(({ name }) => plain(name));
  return spells.filter(({ name }, place) => names.indexOf(plain(name)) === place);
}
