import type { Cell, Draft, Options, Rulebook } from "@dweomer/events";
import { type Refused, refuse } from "@dweomer/events/refusal";

const VERSION = 1;

/** Every option, and the tables that differ from the ones that Dweomer ships. */
interface RulesFile {
  dweomer: "house-rules";
  version: number;
  options: Options;
  tables: Record<string, Cell[][]>;
}

export function writeRulesFile({ tables }: Rulebook, { dice: _dice, ...options }: Options): string {
  const edited = Object.fromEntries(tables.filter((table) => table.edited).map(({ id, cells }) => [id, cells]));
  // Who rolls the dice belongs to a group's evening, not to its rules.
  const file: RulesFile = { dweomer: "house-rules", version: VERSION, options, tables: edited };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

/** The command that makes this table's rules the file's. The server checks every option and cell in it. */
export function readRulesFile(text: string, { tables }: Rulebook): Extract<Draft, { type: "edit-rules" }> | Refused {
  let file: Partial<RulesFile> | null;
  try {
    file = JSON.parse(text);
  } catch {
    return refuse("invalid", "That file is cut off, or is not a file of house rules.");
  }
  if (file?.dweomer !== "house-rules") return refuse("invalid", "That is not a file of house rules.");
  if (Number(file.version) > VERSION) return refuse("invalid", "That file of house rules is from a newer Dweomer.");
  if (file.version !== VERSION) return refuse("invalid", "That file of house rules has a damaged version number.");
  const resets = Object.fromEntries(tables.filter(({ edited }) => edited).map(({ id }) => [id, null]));
  return { type: "edit-rules", options: file.options, tables: { ...resets, ...file.tables } };
}
