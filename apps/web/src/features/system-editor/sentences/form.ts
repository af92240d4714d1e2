import type { SystemFile } from "@dweomer/events";
import type { Part, Path } from "../draft/paths";

/** A part of the draft, and where it is. */
export interface Spot {
  file: SystemFile;
  path: Path;
  part: Part;
}

export interface Option {
  /** What the file then holds. `undefined` leaves the field out. */
  value: unknown;
  words: string;
}

export type Blank = { /** Names it for a screen reader. */ label: string } & (
  | {
      kind: "formula";
      /** Its value joins the first formula's at the right of the line, after these words. */
      joins?: string;
    }
  | {
      kind: "choice";
      options(spot: Spot, lists: string[]): Option[] /** What holds if it is left out. */;
      usual?: unknown;
    }
  /** A name and a word are followed wherever they are used, when they change. */
  | { kind: "name" | "word" | "text" | "figure" | "classes" | "case" }
);

/** Some words of a sentence, with a blank for each {field}. */
export interface Clause {
  says: string;
  /** Makes it optional: what the menu calls it, and the fields that choosing it fills in. */
  offer?: string;
  adds?: Part | ((spot: Spot) => Part);
  /** Whether it makes sense here. An optional clause is shown regardless, once the file has it. */
  fits?(spot: Spot): boolean;
}

/** How one kind of part reads. */
export interface Form {
  /** "pool", as in "Remove this pool". */
  noun: string;
  lines: (string | Clause)[][];
  blanks: Record<string, Blank>;
  /** The lists of parts inside it. */
  lists?: string[];
  /** Its rows are edited in a grid. */
  grid?: "numbers" | "words";
}

export function formula(label: string, joins?: string): Blank {
  return { kind: "formula", label, joins };
}

export function blank(kind: Exclude<Blank["kind"], "formula" | "choice">, label: string): Blank {
  return { kind, label };
}

export function choice<Value extends string>(label: string, words: Record<Value, string>, usual?: Value): Blank {
  return { kind: "choice", label, usual, options: () => optionsOf(words) };
}

export function optionsOf(words: Record<string, string>): Option[] {
  return Object.entries(words).map(([value, each]) => ({ value, words: each }));
}

/** A field that is either true or left out. */
export function either(label: string, off: string, on: string): Blank {
  const options = [
    { value: undefined, words: off },
    { value: true, words: on },
  ];
  return { kind: "choice", label, options: () => options };
}

export function addedBy({ adds }: Clause, spot: Spot): Part {
  return (typeof adds === "function" ? adds(spot) : adds) ?? {};
}

export function isShown(clause: Clause, spot: Spot): boolean {
  if (!clause.offer) return clause.fits?.(spot) ?? true;
  return Object.entries(addedBy(clause, spot)).some(([field, added]) => {
    const value = spot.part[field];
    return added === true ? value === true : value !== undefined;
  });
}

function clausesOf(line: Form["lines"][number]): Clause[] {
  return line.map((clause) => (typeof clause === "string" ? { says: clause } : clause));
}

/** Each line that the part has, as words and the fields of blanks by turns. */
export function linesOf({ lines }: Form, spot: Spot): string[][] {
  const texts = lines.map((line) => clausesOf(line).flatMap((clause) => (isShown(clause, spot) ? clause.says : [])));
  return texts.filter((said) => said.length > 0).map((said) => said.join("").split(/\{([\w.]+)\}/));
}

export function fieldsIn(line: string[]): string[] {
  return line.filter((_, index) => index % 2 === 1);
}

/** The optional clauses that the part has, or could have. */
export function extrasOf({ lines }: Form, spot: Spot): Clause[] {
  return lines
    .flatMap(clausesOf)
    .filter((clause) => clause.offer && (isShown(clause, spot) || (clause.fits?.(spot) ?? true)));
}

/** The fields to change so that an optional clause comes or goes. */
export function toggled(clause: Clause, spot: Spot): Part {
  const added = addedBy(clause, spot);
  return isShown(clause, spot) ? Object.fromEntries(Object.keys(added).map((field) => [field, undefined])) : added;
}
