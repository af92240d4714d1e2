import { classesIn, knownClassesIn, usualList, withoutClasses } from "./classes";
import { tidy } from "./words";

const LONGEST_LEVEL = 40;
const LONGEST_LINE = 200;
const ORDINALS = ["zero", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

/** Matches what is written like a level, even one that is too high. */
export const LEVEL = String.raw`(?:level |lvl\.? ?)?\d+(?:st|nd|rd|th)?(?:[ -]level)?|cantrip`;
const LEVEL_ALONE = new RegExp(`^(?:${LEVEL})(?: spells)?$`, "i");
const LEVEL_WITHIN = new RegExp(LEVEL, "i");

/** A level that a list gives a spell, and the classes for which it does. */
export interface ClassLevel {
  level: number;
  classes: string[];
}

/** "3", "3rd", "Level 3", "third-level spells", "Cantrip", "0 (Cantrip)". */
export function levelIn(text: string): number | undefined {
  if (text.length > LONGEST_LEVEL) return undefined;
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/levels?|lvl\.?|spells?|circle|tier/g, "")
    .replace(/^[\s:]+|[\s:-]+$/g, "");
  if (/^(0(th)?\W+)?(cantrip|orison)s?(\W+0)?\)?$/.test(bare)) return 0;
  if (ORDINALS.includes(bare)) return ORDINALS.indexOf(bare);
  const digit = /^0*(\d)(?:(?:[.,]0+)?(?:e\+?0+)?|st|nd|rd|th)?$/.exec(bare)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** "2", "1/2", "Clr 1, Sor/Wiz 2", "Cleric, Druid 3" or "1 (priest)". Empty unless all of it can be read. */
export function levelsIn(text: string): ClassLevel[] {
  const only = levelIn(text);
  if (only !== undefined) return [{ level: only, classes: [] }];
  if (text.length > LONGEST_LINE) return [];
  const levels: ClassLevel[] = [];
  let classes: string[] = [];
  for (const part of text.split(/[,;/]|(?<=^\p{L}.*\d) (?=\p{L}+ ?\d)/u)) {
    const written = LEVEL_WITHIN.exec(part)?.[0] ?? "";
    classes.push(...classesIn(part.replace(written, "").replace(/[():]/g, "")));
    if (!written) continue;
    const level = levelIn(written);
    if (level === undefined) return [];
    levels.push({ level, classes });
    classes = [];
  }
  return classes.length > 0 ? [] : levels;
}

/** For text that may be anything: "Ember Dart 1" is no level for a class called Ember Dart. */
export function isLevels(text: string): boolean {
  const levels = levelsIn(text);
  const classes = levels.flatMap((each) => each.classes);
  return classes.length > 0 ? classes.some((name) => usualList(name) !== "none") : levels.length === 1;
}

/** "Level 1", "Cleric spells" or "2nd-level wizard spells" speaks for the rows below it. */
export function headingIn(line: string): { level?: string; class?: string } | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const rest = tidy(withoutClasses(line).replace(/[#*=_:(),/]| [-–—] |^[-–—] | [-–—]$/g, " "));
  const classes = knownClassesIn(line);
  const named = classes.length > 0 ? { class: classes.join(", ") } : undefined;
  if (levelIn(rest) !== undefined || LEVEL_ALONE.test(rest)) return { ...named, level: rest };
  return /^(spells?( list)?)?$/i.test(rest) ? named : undefined;
}
