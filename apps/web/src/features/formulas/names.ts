import type { Place } from "@dweomer/rules/engine/formula/fault";
import { FUNCTIONS } from "@dweomer/rules/engine/formula/functions";

interface Word {
  about: string;
  takes?: readonly string[];
}

/** What the input needs to know of a vocabulary. */
export type Words = ReadonlyMap<string, Word>;

export interface Completion {
  name: string;
  /** "mod(score)" */
  shown: string;
  about: string;
  /** What goes into the text. */
  typed: string;
}

const BUILT_IN: Words = new Map<string, Word>([
  ...FUNCTIONS,
  ["if", { about: "One value or another", takes: ["test", "then", "otherwise"] }],
]);

/** A half-typed formula does not parse, so names are found by their looks. Quoted text and numbers are passed over. */
const PIECES = /["“][^"”]*["”]?|\d[\p{L}\d]*|(?<name>[\p{L}_][\p{L}\d_.]*)/gu;

export function namesIn(text: string): (Place & { name: string })[] {
  return [...text.matchAll(PIECES)].flatMap(({ groups, index }) =>
    groups?.name ? [{ name: groups.name.toLowerCase(), from: index, to: index + groups.name.length }] : [],
  );
}

/** The words that could finish the name at the caret, and the place that one would take. With no name there, all. */
export function completionsAt(text: string, caret: number, words: Words): Place & { completions: Completion[] } {
  const { from, to } = namesIn(text).find((name) => name.from < caret && caret <= name.to) ?? {
    from: caret,
    to: caret,
  };
  const begun = text.slice(from, caret).toLowerCase();
  const all = [...words, ...BUILT_IN];
  const starting = all
    .filter(([name]) => name.startsWith(begun))
    .sort(([a], [b]) => Number(b === begun) - Number(a === begun));
  const within = all.filter(
    ([name]) => !name.startsWith(begun) && name.split(/[._]/).some((part) => part.startsWith(begun)),
  );
  const completions = [...starting, ...within].map(([name, { about, takes }]) => ({
    name,
    about,
    shown: takes ? `${name}(${takes.join(", ")})` : name,
    typed: takes && text[to] !== "(" ? `${name}(` : name,
  }));
  return { from, to, completions };
}
