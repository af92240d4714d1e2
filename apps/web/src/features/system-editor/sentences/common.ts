import type { SystemFile } from "@dweomer/events";
import type { COMMON_STORES, TimeUnit } from "@dweomer/events/system-file/terms";
import { ABILITY_NAMES } from "@dweomer/events/terms";
import { vocabularyAt } from "@dweomer/rules/systems/written/vocabulary";
import { labelOf } from "../draft/names";
import { isPart, type Part, type Path, partsAt, valueAt, withFields } from "../draft/paths";
import { type Blank, blank, type Clause, choice, formula, type Option, optionsOf, type Spot } from "./form";

// Clauses and blanks that several sentences share.

const COMMON_STORE_WORDS: Record<(typeof COMMON_STORES)[number], string> = {
  hp: "hit points",
  burned_hp: "burned hit points",
  coins: "coins",
};

export function namedOptions(parts: Part[]): Option[] {
  return parts.map((part) => ({ value: part.name, words: labelOf(part) }));
}

export function ownStores({ file }: Pick<Spot, "file">): Part[] {
  return [...partsAt(file, ["pools"]), ...partsAt(file, ["counters"])];
}

export function store(label: string): Blank {
  const options = (spot: Spot): Option[] => [
    ...namedOptions(ownStores(spot)),
    ...optionsOf({ ...COMMON_STORE_WORDS, ...ABILITY_NAMES }),
  ];
  return { kind: "choice", label, options };
}

export function span(field: string): Record<string, Blank> {
  const units = { rounds: "rounds", minutes: "minutes", turns: "turns", hours: "hours", days: "days" };
  return { [`${field}.amount`]: formula("How long"), [`${field}.unit`]: choice<TimeUnit>("Unit of time", units) };
}

export const ONLY_IF: Clause = { offer: "Only if…", says: ", if {when}", adds: { when: "" } };

function isKeptByLevel(spot: Pick<Spot, "file" | "part">): boolean {
  return ownStores(spot).some(({ name, perLevel, per }) => name === spot.part.what && (perLevel || per === "level"));
}

/** Gives the cost or step at that path a spell level if what it changes needs one, and takes away one that it cannot use. */
export function withFittingLevel(file: SystemFile, path: Path): SystemFile {
  const part = valueAt(file, path);
  if (!isPart(part) || part.amount === undefined) return file;
  if (!isKeptByLevel({ file, part })) return withFields(file, path, { level: undefined });
  const isKnown = part.level !== undefined || vocabularyAt(file, path).has("spell.level");
  return isKnown ? file : withFields(file, path, { level: "1" });
}

export const AT_LEVEL: Clause = {
  offer: "For another spell level than the spell’s",
  says: " of spell level {level}",
  adds: { level: "1" },
  fits: isKeptByLevel,
};

/** Shown where a DM could not guess the word from the name. */
export const WRITTEN: Clause = {
  says: " (written {name})",
  fits: ({ part }) => part.label !== "" && labelOf(part).trim().toLowerCase() !== part.name,
};

export const HINT: Clause = { offer: "A line of help", says: "Its help reads {hint}", adds: { hint: "" } };

export const FOR_CLASSES: Clause = {
  offer: "Only for some classes",
  says: "It is only for {classes}",
  adds: ({ file }) => ({ classes: file.classes.slice(0, 1).map(({ name }) => name) }),
};

export const COMMON_BLANKS: Record<string, Blank> = {
  when: formula("Only if"),
  level: formula("Which spell level"),
  name: blank("word", "Word in formulas"),
  hint: blank("text", "Help"),
  classes: blank("classes", "Classes"),
};
