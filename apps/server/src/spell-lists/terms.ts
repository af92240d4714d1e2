import type { SpellList } from "@dweomer/events";
import { findSchool, SCHOOLS } from "@dweomer/rules/spells/schools";

const LONGEST_LEVEL = 40;
const ORDINALS = ["zero", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

const CLASSES: Record<SpellList, RegExp> = {
  wizard: /\b(wizard|wiz|mage|magic.?user|m-?u|illusionist|arcane|bard|elf|sorcerer|warlock|necromancer)s?\b/gi,
  priest: /\b(priest|cleric|clerical|druid|druidic|divine|paladin|ranger|shaman)s?\b/gi,
};

/** "3", "3rd", "Level 3", "third-level spells", "Cantrip". */
export function levelIn(text: string): number | undefined {
  if (text.length > LONGEST_LEVEL) return undefined;
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/levels?|lvl\.?|spells?/g, "")
    .replace(/^[\s:]+|[\s:-]+$/g, "");
  if (/^(cantrip|orison)s?$/.test(bare)) return 0;
  if (ORDINALS.includes(bare)) return ORDINALS.indexOf(bare);
  const digit = /^0*(\d)(?:(?:[.,]0+)?(?:e\+?0+)?|st|nd|rd|th)?$/.exec(bare)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

export function listsIn(text: string): SpellList[] {
  if (/^both$/i.test(text)) return ["wizard", "priest"];
  return (["wizard", "priest"] as const).filter((list) => text.match(CLASSES[list]));
}

export function withoutClasses(text: string): string {
  return text.replace(CLASSES.wizard, "").replace(CLASSES.priest, "").trim();
}

export function wordsIn(text: string): string[] {
  return [...new Set(text.split(/[,;/|&]| and /).map((word) => word.trim()))].filter((word) => /[\p{L}\d]/u.test(word));
}

/** One of ours by any of its names, or by its first letters: "Evoc.". */
export function ourSchool(word: string): string | undefined {
  const start = word.toLowerCase().replace(/^(lesser|greater) |\.$/g, "");
  if (start.length < 3) return undefined;
  if ("transmutation".startsWith(start) || start === "trs") return "Alteration";
  const begun = (school: string): boolean =>
    school
      .toLowerCase()
      .split("/")
      .some((half) => half.startsWith(start));
  return findSchool(start) ?? SCHOOLS.find(begun);
}

export function schoolsIn(text: string): string[] {
  return [...new Set(wordsIn(text).map((word) => ourSchool(word) ?? word))];
}

/** What is in brackets describes the materials, and is not kept. */
export function componentsIn(text: string): string[] {
  return wordsIn(text.replace(/\(.*/, "")).flatMap((word) => {
    if (/^(verbal|vocal|somatic|material)$/i.test(word)) return word.charAt(0).toUpperCase();
    return /^[vsm ]+$/i.test(word) ? [...word.toUpperCase().replaceAll(" ", "")] : word;
  });
}
