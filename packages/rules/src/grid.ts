import type { Cell, Column, RuleTable } from "@dweomer/events";
import { present } from "./present";
import type { Game } from "./state";
import { ordinal } from "./words";

/** A rule table as it ships. Its rows are looked up by number: a level, a score or a die's face. */
export interface Grid extends Omit<RuleTable, "system" | "rows"> {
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

export function labelsOf({ rows, cells, first = 1 }: Grid): string[] {
  return rows ?? cells.map((_, index) => String(first + index));
}

/** The cells in force: the DM's, or else ours. */
export function cellsOf(game: Game, grid: Grid): Cell[][] {
  return game.houseRules[grid.id] ?? grid.cells;
}

/** Past either end of a table, its nearest row serves (C2). */
export function rowOf(game: Game, grid: Grid, key: number): Cell[] {
  const cells = cellsOf(game, grid);
  const index = Math.min(Math.max(key - (grid.first ?? 1), 0), cells.length - 1);
  return present(cells[index], `row in ${grid.id}`);
}

/** A row's numbers, as far as it is filled in. */
export function numbersOf(game: Game, grid: Grid, key: number): number[] {
  return rowOf(game, grid, key).filter((cell) => typeof cell === "number");
}

export function numberOf(game: Game, grid: Grid, key: number, column = 0): number {
  return Number(present(rowOf(game, grid, key)[column], `column ${column} in ${grid.id}`));
}
