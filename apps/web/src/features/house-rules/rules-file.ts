import type { Cell, Draft, OptionSpec, Options, OptionValue, Rulebook } from "@dweomer/events";
import { isRefused, type Refused, refuse } from "@dweomer/events/refusal";

const VERSION = 1;

/** Every option, and the tables that the DM has edited. */
interface Rules {
  options: Options;
  tables: Record<string, Cell[][]>;
}

interface RulesFile extends Rules {
  dweomer: "house-rules";
  version: number;
  /** Those of the systems that its table wrote. They apply only at a table that has those systems too. */
  own?: Rules;
}

/** One thing in which a file differs from this table's rules. */
export type Difference = { name: string; label: string; hint: string } & (
  | { part: "options"; value: OptionValue }
  | { part: "tables"; value: Cell[][] | null }
);

function isOwn({ systems }: Rulebook, part: { system?: string } | undefined): boolean {
  return systems.some(({ id, own }) => own && id === part?.system);
}

export function writeRulesFile(rulebook: Rulebook, { dice: _dice, ...values }: Options): string {
  function rulesOf(own: boolean): Rules {
    const specOf = (name: string): OptionSpec | undefined => rulebook.options.find((each) => each.name === name);
    const options = Object.entries(values).filter(([name]) => isOwn(rulebook, specOf(name)) === own);
    const edited = rulebook.tables.filter((table) => table.edited && isOwn(rulebook, table) === own);
    return {
      options: Object.fromEntries(options),
      tables: Object.fromEntries(edited.map(({ id, cells }) => [id, cells])),
    };
  }
  const own = rulebook.systems.some((system) => system.own) ? rulesOf(true) : undefined;
  // Who rolls the dice belongs to a group's evening, not to its rules.
  const file: RulesFile = { dweomer: "house-rules", version: VERSION, ...rulesOf(false), own };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

function parseRulesFile(text: string): Pick<RulesFile, "options" | "tables" | "own"> | Refused {
  let file: Partial<RulesFile> | null;
  try {
    file = JSON.parse(text);
  } catch {
    return refuse("invalid", "That file is cut off, or is not a file of house rules.");
  }
  if (file?.dweomer !== "house-rules") return refuse("invalid", "That is not a file of house rules.");
  if (Number(file.version) > VERSION) return refuse("invalid", "That file of house rules is from a newer Dweomer.");
  if (file.version !== VERSION) return refuse("invalid", "That file of house rules has a damaged version number.");
  const { options = {}, tables = {}, own } = file;
  const sound = [options, tables].every((part) => part?.constructor === Object);
  return sound
    ? { options, tables, own }
    : refuse("invalid", "That file of house rules has damaged options or tables.");
}

function valueText({ choices, range }: OptionSpec, value: OptionValue | undefined): string {
  const choice = choices?.find((each) => each.value === value);
  if (choice) return choice.label;
  if (typeof value === "boolean") return value ? "On" : "Off";
  return range && typeof value === "number" ? `${value} ${range.unit}` : JSON.stringify(value);
}

/** What loading a file would change. The server checks each value and cell, once the DM has chosen. */
export function readRulesFile(text: string, rulebook: Rulebook, now: Options): Difference[] | Refused {
  const file = parseRulesFile(text);
  if (isRefused(file)) return file;
  const stray =
    Object.keys(file.options).find((name) => !rulebook.options.some((option) => option.name === name)) ??
    Object.keys(file.tables).find((id) => !rulebook.tables.some((table) => table.id === id));
  if (stray !== undefined)
    return refuse("invalid", `That file has a rule that this table lacks: “${stray.slice(0, 80)}”.`);

  const options = rulebook.options.flatMap((option): Difference[] => {
    const { name, label } = option;
    const value = file.options[name] ?? file.own?.options?.[name];
    if (value === undefined || value === now[name]) return [];
    const hint = `“${valueText(option, now[name])}” becomes “${valueText(option, value)}”.`;
    return [{ part: "options", name, label, hint, value }];
  });
  const tables = rulebook.tables.flatMap((table): Difference[] => {
    const { id, title, cells, edited } = table;
    const value = file.tables[id] ?? file.own?.tables?.[id] ?? (isOwn(rulebook, table) ? cells : null);
    if (value === null ? !edited : JSON.stringify(value) === JSON.stringify(cells)) return [];
    const hint = value === null ? "Your edits are taken out." : "It takes the file's figures.";
    return [{ part: "tables", name: id, label: title, hint, value }];
  });
  return [...options, ...tables];
}

export function commandFor(differences: Difference[]): Draft {
  const options = differences.flatMap(({ part, name, value }) => (part === "options" ? [[name, value]] : []));
  const tables = differences.flatMap(({ part, name, value }) => (part === "tables" ? [[name, value]] : []));
  return { type: "edit-rules", options: Object.fromEntries(options), tables: Object.fromEntries(tables) };
}
