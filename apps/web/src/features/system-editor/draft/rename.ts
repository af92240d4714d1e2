import type { SystemFile } from "@dweomer/events";
import { placesIn } from "@dweomer/rules/systems/written/places";
import { namesIn } from "../../formulas/names";
import {
  freeWordFor,
  labelOf,
  namersIn,
  reachOf,
  reserved,
  STORED_LISTS,
  slugOf,
  storedKeys,
  unused,
  wordOf,
} from "./names";
import { indexOf, type Path, partsAt, removed, startsWith, textAt, valueAt, withFields, withValue } from "./paths";

/** Works on the text, so that spacing is kept and a formula that is still faulty follows too. */
function withWord(formula: string, from: string, to: string): string {
  return namesIn(formula)
    .filter(({ name }) => name.split(".")[0] === from)
    .reduceRight((text, name) => text.slice(0, name.from) + to + text.slice(name.from + from.length), formula);
}

function withClass(formula: string, from: string, to: string): string {
  const compared = /(?<=\bclass\s*[=<>!≠]+\s*["“”])[^"“”]*|(?<=["“”])[^"“”]*(?=["“”]\s*[=<>!≠]+\s*class\b)/gi;
  return formula.replace(compared, (name) => (name.toLowerCase() === from.toLowerCase() ? to : name));
}

interface Change {
  within: Path;
  /** The kind of place that holds the bare name. */
  bare: string;
  from: string;
  to: string;
  inFormula?(formula: string, from: string, to: string): string;
}

function everywhere(file: SystemFile, { within, bare, from, to, inFormula }: Change): SystemFile {
  const rewrite = (formula: string): string => inFormula?.(formula, from, to) ?? formula;
  return placesIn(file).reduce((changed, { path, text, kind }) => {
    if (!startsWith(path, within)) return changed;
    let next = text;
    if (kind === bare) next = text === from ? to : text;
    else if (kind === "words") next = text.replace(/\{[^{}]*\}/g, rewrite);
    else if (kind === "number" || kind === "dice" || kind === "condition") next = rewrite(text);
    return next === text ? changed : withValue(changed, path, next);
  }, file);
}

/** Gives the part at that path another word, in every formula and step. `base` is the file that casters may be using. */
export function reworded(file: SystemFile, path: Path, wanted: string, base?: SystemFile): SystemFile {
  const from = textAt(file, [...path, "name"]);
  const to = wanted ? freeWordFor(file, path, wanted) : from;
  if (to === from) return file;
  const within = reachOf(path);
  const isWords = path[0] === "wordTables";
  let next = everywhere(file, {
    within,
    from,
    to,
    bare: isWords ? "wordTable" : "store",
    inFormula: isWords ? undefined : withWord,
  });
  // Two outcomes may each make a roll of one name, which later steps read.
  const twins = within.length > 0 ? namersIn(valueAt(file, within), within).filter(({ name }) => name === from) : [];
  for (const twin of [{ path }, ...twins]) next = withValue(next, [...twin.path, "name"], to);
  if (!STORED_LISTS.includes(String(path[0]))) return next;

  const stored = valueAt(file, [...path, "key"]) ?? from;
  const keeps =
    storedKeys(base).includes(stored) || [...storedKeys(base), ...storedKeys(removed(file, path))].includes(to);
  return withValue(next, [...path, "key"], keeps && stored !== to ? stored : undefined);
}

function siblingNames(file: SystemFile, path: Path): Set<unknown> {
  return new Set(
    partsAt(file, path.slice(0, -1))
      .toSpliced(indexOf(path), 1)
      .map(({ name }) => name),
  );
}

function renamedClass(file: SystemFile, path: Path, typed: string): SystemFile {
  const from = textAt(file, [...path, "name"]).trim();
  const to = typed.trim();
  const next = withValue(file, [...path, "name"], typed);
  return siblingNames(file, path).has(from)
    ? next
    : everywhere(next, { within: [], bare: "class", from, to, inFormula: withClass });
}

function renamedDeed(file: SystemFile, path: Path, label: string, base?: SystemFile): SystemFile {
  const was = textAt(file, [...path, "name"]);
  // Someone may be in the middle of it.
  const keeps = base?.deeds.some(({ name }) => name === was);
  const wanted = slugOf(label) || was;
  const taken = new Set([...siblingNames(file, path), ...reserved(path, wanted)]);
  return withFields(file, path, { label, name: keeps ? was : unused(wanted, taken, "-") });
}

/** Puts a name in the blank at that path. A word that was made from the old name is made again from the new. */
export function renamed(file: SystemFile, blank: Path, typed: string, base?: SystemFile): SystemFile {
  const path = blank.slice(0, -1);
  if (path[0] === "classes") return renamedClass(file, path, typed);
  if (blank.at(-1) !== "label") return withValue(file, blank, typed);
  if (path[0] === "deeds" && path.length === 2) return renamedDeed(file, path, typed, base);

  const [word, label] = [textAt(file, [...path, "name"]), valueAt(file, blank)];
  const made = wordOf(labelOf({ label, name: word }));
  const follows = path[0] === "wordTables" || label === "" || word === made || word.replace(/_\d+$/, "") === made;
  return withValue(follows ? reworded(file, path, wordOf(typed), base) : file, blank, typed);
}
