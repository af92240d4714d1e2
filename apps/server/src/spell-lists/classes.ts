import type { ClassList } from "@dweomer/events";
import { isWord, wordsIn } from "./words";

/** Where two classes give a spell different levels, the one that is earlier here is offered first. */
const CLASSES: [names: string, list: ClassList][] = [
  ["wizard|wiz|mage|magician|magic.?user|m-?u|arcane", "wizard"],
  ["priest|clerical|cleric|clr|divine", "priest"],
  ["sorcerer|sorceror|sor|illusionist|ill|necromancer|elf|warlock", "wizard"],
  ["druidic|druid|drd|shaman", "priest"],
  ["bard|brd", "wizard"],
  ["paladin|pal|ranger|rgr", "priest"],
  ["both", "both"],
];

const WHOLE = CLASSES.map(([names]) => new RegExp(`^(?:${names})s?$`, "i"));
const WITHIN = new RegExp(String.raw`(?<!\p{L})(?:${CLASSES.map(([names]) => names).join("|")})s?(?!\p{L})`, "giu");

/** A class that Dweomer does not know comes last. */
export function rankOf(name: string): number {
  const rank = WHOLE.findIndex((pattern) => pattern.test(name));
  return rank < 0 ? CLASSES.length : rank;
}

export function usualList(name: string): ClassList {
  return CLASSES[rankOf(name)]?.[1] ?? "none";
}

export function knownClassesIn(text: string): string[] {
  return text.match(WITHIN) ?? [];
}

/** As they are written, known or not: "Sor/Wiz", "Magic-User spells", "Cleric, Witch". */
export function classesIn(text: string): string[] {
  return wordsIn(text.normalize("NFKC")).flatMap((word) => word.match(WITHIN) ?? word);
}

export function withoutClasses(text: string): string {
  return text.replace(WITHIN, "").trim();
}

/** Whether it names classes that Dweomer knows, and nothing else. */
export function isClass(text: string): boolean {
  return knownClassesIn(text).length > 0 && !isWord(withoutClasses(text));
}
