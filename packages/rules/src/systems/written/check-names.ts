import { ABILITIES, COMMON_STORES, castFieldsOf, type SystemFile } from "@dweomer/events";
import { nearest } from "../../engine/formula/nearest";
import { isName } from "../../engine/formula/vocabulary";
import { bodyStore } from "./body";
import { commonWords } from "./common-words";
import type { Path, Place, PlacedStep } from "./places";
import type { Finding } from "./problem";
import { UNLOCK } from "./rulings";

interface Naming {
  name: string;
  path: Path;
  /** Parts with the same `sort` may share a name, as two deeds may each ask for `hours`. */
  sort?: string;
}

function namings(at: Path, parts: { name: string }[]): Naming[] {
  return parts.map(({ name }, index) => ({ name, path: [...at, index, "name"] }));
}

function repeats(all: Naming[]): Finding[] {
  const first = new Map<string, Naming>();
  return all.flatMap((naming) => {
    const { name, path, sort } = naming;
    const earlier = first.get(name);
    if (!earlier) first.set(name, naming);
    const clashes = earlier && (sort === undefined || sort !== earlier.sort);
    return clashes ? { path, message: `Something else is already called ‘${name}’.` } : [];
  });
}

function taken(all: Naming[], isTaken: (name: string) => boolean): Finding[] {
  return all
    .filter(({ name }) => isTaken(name))
    .map(({ name, path }) => ({ path, message: `‘${name}’ already means something to Dweomer. Choose another name.` }));
}

/** Stored beside the choices of a casting, though no command has them. */
const CASTING_STATE = ["forced", "paid", "timing"];

function isCastField(name: string): boolean {
  return CASTING_STATE.includes(name) || !(name in castFieldsOf({ character: "", [name]: true }));
}

/** Whether a part of that list would be mistaken for something of Dweomer's own, if it had this name. */
export function isReserved(list: unknown, name: string): boolean {
  if (list === "choices") return isCastField(name);
  // Prices and the log keep these beside the pools.
  if (list === "pools") return ["hp", "coins", "healed"].includes(name);
  return list === "deeds" && (name === "learn" || name === UNLOCK);
}

function storedUnder(list: "pools" | "counters" | "options" | "tables" | "wordTables", file: SystemFile): Naming[] {
  return file[list].map(({ name, key }, index) => ({ name: key ?? name, path: [list, index, key ? "key" : "name"] }));
}

/** Names that are used twice, or that mean something already. */
export function nameFindings(file: SystemFile, steps: PlacedStep[]): Finding[] {
  const askers = [{ at: [], ...file }, ...file.deeds.map((deed, index) => ({ at: ["deeds", index], ...deed }))];
  const words: Naming[] = [
    ...(["options", "numbers", "tables", "pools", "counters"] as const).flatMap((list) => namings([list], file[list])),
    ...askers.flatMap(({ at, choices }) =>
      choices.map(({ name, kind }, index) => ({ name, path: [...at, "choices", index, "name"], sort: kind })),
    ),
    ...steps.flatMap(({ step, path }) =>
      step.do === "roll" ? { name: step.name, path: [...path, "name"], sort: "roll" } : [],
    ),
  ];
  const common = new Set(["caster", ...commonWords(file).map(([name]) => name.split(".")[0])]);
  const deeds = namings(["deeds"], file.deeds);
  return [
    ...taken(words, (name) => common.has(name) || !isName(name)),
    ...taken(namings(["choices"], file.choices), (name) => isReserved("choices", name)),
    ...taken(namings(["pools"], file.pools), (name) => isReserved("pools", name)),
    // An upkeep keeps hit points and scores beside the pools' keys.
    ...taken(
      storedUnder("pools", file).filter(({ path }) => path.at(-1) === "key"),
      (key) => bodyStore(key) !== undefined,
    ),
    ...taken(deeds, (name) => isReserved("deeds", name)),
    ...[
      words,
      deeds,
      namings(["classes"], file.classes),
      namings(["conditions"], file.conditions),
      namings(["wordTables"], file.wordTables),
      [...storedUnder("tables", file), ...storedUnder("wordTables", file)],
      storedUnder("options", file),
      storedUnder("pools", file),
      storedUnder("counters", file),
      ...askers.map(({ at, choices }) => namings([...at, "choices"], choices)),
    ].flatMap(repeats),
  ];
}

/** A name that refers to a part which the file lacks. */
export function referenceFindings(file: SystemFile, { path, text, kind }: Place): Finding[] {
  const namesOf = (parts: { name: string }[]): string[] => parts.map(({ name }) => name);
  const missing = (noun: string, known: string[]): Finding[] => {
    if (known.includes(text)) return [];
    const suggestion = nearest(text, known);
    const message = `There is no ${noun} called ‘${text}’.${suggestion ? ` Did you mean ‘${suggestion}’?` : ""}`;
    return [{ path, message, from: 0, to: text.length, suggestion }];
  };
  if (kind === "class") return missing("class", namesOf(file.classes));
  if (kind === "wordTable") return missing("table of words", namesOf(file.wordTables));
  if (kind !== "store") return [];
  return missing("pool or counter", [
    ...namesOf(file.pools),
    ...namesOf(file.counters),
    ...COMMON_STORES,
    ...ABILITIES,
  ]);
}
