import type { SystemFile } from "@dweomer/events";
import { freeWord, storedKeys, unused } from "../draft/names";
import { indexOf, inserted, moved, type Part, type Path, partsAt, removed, valueAt, withValue } from "../draft/paths";
import { additionsAt, isStepList, NEW_STEPS } from "./additions";

/** Something that can be done with a whole part. */
export interface Move {
  offer: string;
  apply(): SystemFile;
  /** Where the part then is. */
  to: Path;
}

/** The last list of steps inside a step, if it has one. */
function lastStepsIn(step: Part | undefined): Path | undefined {
  if (step?.do === "each") return ["steps"];
  const cases = partsAt(step, ["cases"]);
  return cases.length > 0 ? ["cases", cases.length - 1, "steps"] : undefined;
}

function nestings(file: SystemFile, path: Path, part: Part): Move[] {
  const list = path.slice(0, -1);
  const moves: Move[] = [];
  const move = (offer: string, to: Path): void => void moves.push({ offer, to, apply: () => moved(file, path, to) });

  const above = [...list, indexOf(path) - 1];
  const inner = lastStepsIn(partsAt(file, list)[indexOf(above)]);
  if (inner) move("Move into the steps above", [...above, ...inner, partsAt(file, [...above, ...inner]).length]);

  const owner = list.slice(0, list.at(-3) === "cases" ? -3 : -1);
  if (isStepList(owner.slice(0, -1)))
    move("Move out, to after these steps", [...owner.slice(0, -1), indexOf(owner) + 1]);

  if (additionsAt(list).includes(NEW_STEPS.branch)) {
    const apply = (): SystemFile => withValue(file, path, { do: "branch", cases: [{ when: "", steps: [part] }] });
    moves.push({ offer: "Put it under an “If”", to: [...path, "cases", 0], apply });
  }
  return moves;
}

/** A copy cannot have the name of its original. */
function copied(file: SystemFile, path: Path, { key: _key, ...part }: Part): Part {
  if (typeof part.name !== "string" || part.do === "effect") return part;
  const names = new Set([...partsAt(file, path.slice(0, -1)).map(({ name }) => name), ...storedKeys(file)]);
  if (path[0] === "classes" || path[0] === "conditions") return { ...part, name: unused(part.name, names, " ") };
  if (path.at(-2) === "deeds") return { ...part, name: unused(part.name, names, "-") };
  const name = freeWord(file, path, unused(part.name, names, "_"));
  return { ...part, name, ...(part.label !== undefined && { label: `${part.label} ${name.split("_").at(-1)}` }) };
}

export function movesOf(file: SystemFile, path: Path, part: Part): Move[] {
  const list = path.slice(0, -1);
  const index = indexOf(path);
  const shifts = [
    { offer: "Move up", to: [...list, index - 1] },
    { offer: "Move down", to: [...list, index + 1] },
  ].filter(({ to }) => valueAt(file, to) !== undefined);
  const below = [...list, index + 1];
  return [
    ...shifts.map((shift) => ({ ...shift, apply: () => moved(file, path, shift.to) })),
    ...(isStepList(list) ? nestings(file, path, part) : []),
    { offer: "Make a copy", to: below, apply: () => inserted(file, below, copied(file, below, part)) },
  ];
}

/** A set of outcomes goes with its last one. */
export function without(file: SystemFile, path: Path): SystemFile {
  const isLastCase = path.at(-2) === "cases" && partsAt(file, path.slice(0, -1)).length === 1;
  return removed(file, isLastCase ? path.slice(0, -2) : path);
}
