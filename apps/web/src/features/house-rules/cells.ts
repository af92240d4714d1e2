import type { Cell, Column } from "@dweomer/events";

/** What was typed, as a cell. Anything that is no number stays text, so that the refusal can name it. */
export function cellOf(typed: string, column: Column | undefined): Cell {
  const text = typed.trim();
  if (text === "") return null;
  const figure = text.replace(/^[−–]/, "-");
  return column?.kind === "number" && /^[-+]?\d{1,6}$/.test(figure) ? Number(figure) : text;
}

/** Lays a block copied from a spreadsheet over the grid, with its first cell at `row` and `column`. */
export function withPasted(grid: string[][], row: number, column: number, pasted: string): string[][] {
  const block = pasted
    .replace(/\r?\n$/, "")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return grid.map((cells, y) => cells.map((cell, x) => block[y - row]?.[x - column] ?? cell));
}
