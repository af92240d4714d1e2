import type { Column, RuleTableView } from "@dweomer/events";
import { ordinal } from "@dweomer/events";

/** A rule table as it ships. Its rows are looked up by number: a level, a score or a die's face. */
export interface RuleTable extends Omit<RuleTableView, "system" | "rows"> {
  /** The number of the first row, if it is not 1. */
  first?: number;
  /** The rows' labels, if they are not their numbers. */
  rows?: string[];
}

export function numberColumn(label: string, min: number, max: number): Column {
  return { kind: "number", label, min, max };
}

/** One column for each spell level from the 1st. With `optional`, a row may stop short. */
export function spellLevelColumns(levels: number, max: number, optional = false): Column[] {
  return Array.from({ length: levels }, (_, index) => ({ ...numberColumn(ordinal(index + 1), 0, max), optional }));
}

export function labelsOf({ rows, cells, first = 1 }: RuleTable): string[] {
  return rows ?? cells.map((_, index) => String(first + index));
}
