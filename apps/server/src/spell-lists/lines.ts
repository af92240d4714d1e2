import { roleOfTitle } from "./columns";
import { headingIn, isLevels, LEVEL, levelIn } from "./levels";
import type { IsKnown, Stated } from "./row";
import { isWord, tidy } from "./words";

const LONGEST_NAME = 200;
const BULLET = /^(?:[-*+•–—] ?|\d+[.)] )/;
/** What lies between two separators, outside quotation marks and brackets. */
const CLAUSE = /(?:"[^"]*"|\([^()]*\)|[^\t;|•·])+/g;
const PIECE = /(?:"[^"]*"|\([^()]*\)|[^,])+/g;

const BRACKETED = /^(?<name>.+?) ?[([](?<level>[^([]+)[)\]]$/;
const LEADING = new RegExp(`^(?<level>${LEVEL})(?: ?[-–—] ?| )(?<name>["\\p{L}].*)$`, "iu");
const TRAILING = new RegExp(`^(?<name>.+?)(?: [-–—] |: ?| )(?<level>${LEVEL})$`, "i");
const LEVEL_ALONE = new RegExp(`^(?:${LEVEL})$`, "i");
/** What follows the comma in "Silence, 15' Radius" and "Ward, Greater". */
const QUALIFIER = /^(\d+ ?(['’′]|-?(ft|feet|foot)\b)|(greater|lesser|major|minor|mass|improved)( ?[(\d]|$))/i;

const isLevel = (text: string): boolean => LEVEL_ALONE.test(text) || isLevels(text);
const unquoted = (name: string): string => name.replace(/^"([^"]*)"$/, "$1");

/** Under a level's heading, any other bare number belongs to the name ("Monster Summoning 2") or counts the lines. */
function spellIn(text: string, headingLevel: string | undefined, isKnown: IsKnown): Stated {
  const name = unquoted(text);
  if (name.length > LONGEST_NAME || isKnown(name)) return { name };
  const [bracketed, leading, trailing] = [BRACKETED, LEADING, TRAILING].map((pattern) => pattern.exec(name)?.groups);
  const found = bracketed && isLevel(bracketed.level ?? "") ? bracketed : (leading ?? trailing);
  if (!found?.name || !found.level) return { name };
  const isBare = found !== bracketed && /^\d+$/.test(found.level);
  if (headingLevel === undefined || !isBare) return { name: unquoted(found.name), level: found.level };
  return { name: found === leading || levelIn(found.level) === levelIn(headingLevel) ? found.name : name };
}

/** A comma parts two spells, unless the catalogue or the wording shows it to be inside one name. */
function piecesIn(clause: string, isKnown: IsKnown): string[] {
  const pieces: string[] = [];
  for (const piece of (clause.match(PIECE) ?? []).map(tidy).filter(isWord)) {
    const last = pieces.at(-1);
    const whole = `${last}, ${piece}`;
    if (last && (QUALIFIER.test(piece) || /^power word$/i.test(last) || isKnown(whole))) pieces.splice(-1, 1, whole);
    else pieces.push(piece);
  }
  return pieces;
}

/** The spells of one line of text, with a level only where the line itself gives one. */
function spellsIn(text: string, headingLevel: string | undefined, isKnown: IsKnown): Stated[] {
  const spells: Stated[] = [];
  let waiting: string | undefined;
  for (const clause of text.match(CLAUSE) ?? []) {
    const first = spells.length;
    for (const piece of piecesIn(tidy(clause).replace(BULLET, ""), isKnown)) {
      const last = spells.at(-1);
      // "Cantrip" is a level, and also the name of a spell.
      const isName = isKnown(piece) && (!last || last.level || isKnown(last.name ?? ""));
      if (isName || !LEVEL_ALONE.test(piece)) {
        const spell = spellIn(piece, headingLevel, isKnown);
        // In "2 - Web, Knock" the level is for both.
        if (spell.level && LEADING.test(piece)) waiting = spell.level;
        spells.push({ level: waiting, ...spell });
      } else if (last && !last.level) last.level = piece;
      else waiting = piece;
    }
    // "Ward, Iron (5)" is one spell.
    const [front, back, ...more] = spells.slice(first);
    if (front && !front.level && back?.level && more.length === 0 && !isKnown(back.name ?? "")) {
      spells.splice(first, 2, { name: `${front.name}, ${back.name}`, level: back.level });
    }
  }
  return spells;
}

/** What a line that is no row of a table says: "Web 2", "Sleep, Light" or "Cleric 1: Bless; Salt Ward". */
export function readLine(line: string, heading: Stated, isKnown: IsKnown): { label?: Stated; spells: Stated[] } {
  const text = line.trim().replace(BULLET, "");
  if (roleOfTitle(text) === "name") return { spells: [] };
  const colon = text.indexOf(":");
  const label = colon > 0 ? headingIn(tidy(text.slice(0, colon))) : undefined;
  return { label, spells: spellsIn(label ? text.slice(colon + 1) : text, label?.level ?? heading.level, isKnown) };
}
