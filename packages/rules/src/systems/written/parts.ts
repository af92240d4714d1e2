import { capitalised, LIMITS, ordinal, type SystemFile, type SystemPart } from "@dweomer/events";
import type { Option } from "../../engine/rulebook/options";
import { numberColumn, type RuleTable } from "../../engine/rulebook/rule-table";

// What the parts of a file are called outside it: on screen, in the state and under House rules.

export const HIGHEST_SPELL_LEVEL = 9;
export const SPELL_LEVELS = Array.from({ length: HIGHEST_SPELL_LEVEL }, (_, index) => index + 1);

/** As much of a file as names its options and tables. A built-in system's options go by their bare names. */
export type Owner = Pick<SystemFile, "id" | "name"> & { builtIn?: boolean };

export function labelOf({ name, label }: { name: string; label?: string }, level?: number): string {
  const plain = label ?? capitalised(name.replaceAll("_", " "));
  return level === undefined ? plain : `${plain}, ${ordinal(level)} level`;
}

export function poolKey({ name }: { name: string }, level?: number): string {
  return level === undefined ? name : `${name}-${level}`;
}

/** It includes what the counter is kept for, so that one which is redefined starts afresh. */
export function counterKey({ name, key = name, per }: SystemPart<"counters">): string {
  return `${per}:${key}`;
}

export function isFor({ classes }: { classes?: string[] }, as: string): boolean {
  return classes?.includes(as) ?? true;
}

export function optionFrom(owner: Owner, option: SystemPart<"options">): Option {
  const { name, key = name, hint = "", min = 0, max = 100 } = option;
  return {
    name: owner.builtIn ? key : `${owner.id}.${key}`,
    label: labelOf(option),
    hint,
    rule: "",
    default: option.default,
    range: typeof option.default === "number" ? { min, max, unit: "" } : undefined,
  };
}

function tableId(owner: Owner, { name, key = name }: { name: string; key?: string }): string {
  return `${owner.id}.${key.replaceAll("_", "-")}`;
}

export function ruleTableFrom(owner: Owner, table: SystemPart<"tables">): RuleTable {
  const { hint, rowHead = "Row", first, rowLabels, columns, rows } = table;
  const width = Math.max(...rows.map((row) => row.length));
  const least = rows.flat().some((cell) => cell < 0) ? -LIMITS.amount : 0;
  const labels = Array.from({ length: width }, (_, at) => columns?.[at] ?? (width > 1 ? String(at + 1) : "Value"));
  return {
    id: tableId(owner, table),
    title: labelOf(table),
    rule: "",
    hint,
    rowHead,
    first,
    rows: rowLabels,
    columns: labels.map((label) => numberColumn(label, least, LIMITS.amount)),
    // A pasted table of slots often leaves its empty cells out.
    cells: rows.map((row) => labels.map((_, at) => row[at] ?? 0)),
  };
}

/** The highest total that reads each row. */
export function rowTops({ rows }: SystemPart<"wordTables">): number[] {
  let top = 0;
  return rows.map(({ upTo }) => {
    top = upTo ?? top + 1;
    return top;
  });
}

export function wordTableFrom(owner: Owner, table: SystemPart<"wordTables">): RuleTable {
  const labels = rowTops(table).map((top, at, tops) => {
    const from = (tops[at - 1] ?? 0) + 1;
    return from < top ? `${from}–${top}` : String(top);
  });
  return {
    id: tableId(owner, table),
    title: labelOf(table),
    rule: "",
    hint: table.hint,
    rowHead: table.dice,
    rows: labels,
    columns: [{ kind: "text", label: "What happens" }],
    cells: table.rows.map(({ text }) => [text]),
  };
}
