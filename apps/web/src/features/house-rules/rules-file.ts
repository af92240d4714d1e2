import type { Cell, Draft, OptionSpec, Options, OptionValue, Rulebook } from "@dweomer/events";
import { isRefused, type Refused, refuse } from "@dweomer/events/refusal";

const VERSION = 1;

/** Every option, and the tables that differ from the ones that Dweomer ships. */
interface RulesFile {
  dweomer: "house-rules";
  version: number;
  options: Options;
  tables: Record<string, Cell[][]>;
}

/** One thing in which a file differs from this table's rules. */
export type Difference = { name: string; label: string; hint: string } & (
  | { part: "options"; value: OptionValue }
  | { part: "tables"; value: Cell[][] | null }
);

export function writeRulesFile({ tables }: Rulebook, { dice: _dice, ...options }: Options): string {
  const edited = Object.fromEntries(tables.filter((table) => table.edited).map(({ id, cells }) => [id, cells]));
  // Who rolls the dice belongs to a group's evening, not to its rules.
  const file: RulesFile = { dweomer: "house-rules", version: VERSION, options, tables: edited };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

function parseRulesFile(text: string): Pick<RulesFile, "options" | "tables"> | Refused {
  let file: Partial<RulesFile> | null;
  try {
    file = JSON.parse(text);
  } catch {
    return refuse("invalid", "That file is cut off, or is not a file of house rules.");
  }
  if (file?.dweomer !== "house-rules") return refuse("invalid", "That is not a file of house rules.");
  if (Number(file.version) > VERSION) return refuse("invalid", "That file of house rules is from a newer Dweomer.");
  if (file.version !== VERSION) return refuse("invalid", "That file of house rules has a damaged version number.");
  const { options = {}, tables = {} } = file;
  const sound = [options, tables].every((part) => part?.constructor === Object);
  return sound ? { options, tables } : refuse("invalid", "That file of house rules has damaged options or tables.");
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
    const value = file.options[name];
    if (value === undefined || value === now[name]) return [];
    const hint = `“${valueText(option, now[name])}” becomes “${valueText(option, value)}”.`;
    return [{ part: "options", name, label, hint, value }];
  });
  const tables = rulebook.tables.flatMap(({ id, title, cells, edited }): Difference[] => {
    const value = file.tables[id] ?? null;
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
