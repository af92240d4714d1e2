import type { SystemFile } from "@dweomer/events";
import { SYSTEM_LIMITS } from "@dweomer/events/system-file/terms";
import { isName } from "@dweomer/rules/engine/formula/vocabulary";
import { isReserved } from "@dweomer/rules/systems/written/check-names";
import { vocabularyAt } from "@dweomer/rules/systems/written/vocabulary";
import { isPart, type Part, type Path, partsAt, removed, valueAt } from "./paths";

/** Leaves room for a number that sets it apart. */
const LONGEST = SYSTEM_LIMITS.nameLength - 4;

export function slugOf(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, LONGEST);
}

/** "Points by level" is written points_by_level. Empty if the name has nothing that a formula could spell. */
export function wordOf(name: string): string {
  const word = slugOf(name).replaceAll("-", "_");
  return word === "" || (isName(word) && !(word in Object.prototype)) ? word : `the_${word}`.slice(0, LONGEST);
}

export function labelOf(part: Part): string {
  return String(part.label ?? part.name ?? "");
}

export function unused(wanted: string, taken: ReadonlySet<unknown>, joint: string): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count += 1) name = `${wanted}${joint}${count}`;
  return name;
}

/** The words in which a part's own word is known: a roll's release or trigger, a choice's deed, or the whole file. */
export function reachOf(path: Path): Path {
  if (path[0] === "release") return ["release"];
  return path.length > 2 ? path.slice(0, 2) : [];
}

/** Every roll and choice within that part or list, with its path. */
export function namersIn(value: unknown, path: Path): { path: Path; name: unknown }[] {
  if (!isPart(value)) return [];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    namersIn(each, [...path, Array.isArray(value) ? Number(key) : key]),
  );
  return value.do === "roll" || value.kind ? [{ path, name: value.name }, ...inner] : inner;
}

/** The name, if the part at that path cannot have it. */
export function reserved(path: Path, name: string): string[] {
  return path.length === 2 && isReserved(path[0], name) ? [name] : [];
}

/** The wanted word, or the nearest to it that means nothing yet, for a part that is to go at that path. */
export function freeWord(file: SystemFile, path: Path, wanted: string): string {
  const reach = reachOf(path);
  const known = [...vocabularyAt(file, []).keys(), ...vocabularyAt(file, path).keys()].map(
    (word) => word.split(".")[0],
  );
  const local = namersIn(valueAt(file, reach), reach).map(({ name }) => name);
  const tables = partsAt(file, ["wordTables"]).map(({ name }) => name);
  return unused(wanted, new Set([...known, ...local, ...tables, ...reserved(path, wanted)]), "_");
}

/** As `freeWord`, for a part that is already there. */
export function freeWordFor(file: SystemFile, path: Path, wanted: string): string {
  return wanted === valueAt(file, [...path, "name"]) ? wanted : freeWord(removed(file, path), path, wanted);
}

/** The lists for whose parts a table stores something: casters' amounts, or the DM's house rules. */
export const STORED_LISTS = ["pools", "counters", "options", "tables", "wordTables"];

export function storedKeys(file: SystemFile | undefined): unknown[] {
  return STORED_LISTS.flatMap((list) => partsAt(file, [list])).map(({ key, name }) => key ?? name);
}
