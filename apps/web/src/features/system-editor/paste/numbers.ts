import type { SystemPart } from "@dweomer/events";
import { type Refused, refuse } from "@dweomer/events/refusal";
import { SYSTEM_LIMITS } from "@dweomer/events/system-file/terms";
import { cellsOf, figureOf, type Range, rangeOf } from "./cells";

export type PastedNumbers = Pick<
  SystemPart<"tables">,
  "rows" | "first" | "columns" | "rowHead" | "rowLabels" | "nearest"
>;

/** How pasted cells are to be read. It is guessed, shown, and the DM can overrule it. */
export interface Layout {
  /** The table runs across the page, so rows and columns change places. */
  across: boolean;
  /** The first row holds the columns' headings. */
  headed: boolean;
  /** The first column says what each row is for. */
  keyed: boolean;
}

const LONGEST_PASTE = 50_000;
const KEY_HEADING = /^((caster|spell) )?(level|lvl|score)$/i;

function isWords(cell: string | undefined): boolean {
  return Boolean(cell) && figureOf(cell ?? "") === undefined && !rangeOf(cell) && !/^[-+]?[\d.,]+$/.test(cell ?? "");
}

/** Spaces part cells only where nothing else does, as in text copied from a PDF. */
function split(text: string): string[][] {
  const lines = cellsOf(text, "\0").flat();
  const parts = (mark: string): boolean =>
    lines.filter((line) => /\d/.test(line) && line.includes(mark)).length * 2 >=
    lines.filter((line) => /\d/.test(line)).length;
  const delimiter = text.includes("\t") ? "\t" : ["|", ";", ","].find(parts);
  if (delimiter) return cellsOf(text, delimiter);
  return lines.map((line) => line.split(/(?<!\bor|\bto|\d [-–]) (?!or\b|to\b|[-–] \d)/));
}

/** A title above the table and a note below it stand alone in their rows, or have no figure. */
function withoutCaptions(rows: string[][]): string[][] {
  const hasFigures = (cells: string[]): boolean =>
    cells.some((cell) => cell && !isWords(cell)) && (cells.filter(isWords).length <= 1 || !isWords(cells[0]));
  const start = rows.findIndex(hasFigures);
  if (start < 0) return rows;
  const body = rows.slice(start, rows.findLastIndex(hasFigures) + 1);
  const above = rows[start - 1];
  const width = Math.max(...body.map((cells) => cells.length));
  const isHeadings =
    above &&
    above.length <= width &&
    (above.filter(Boolean).length > 1 || (width === 1 && body.length > 1) || above[0] === "");
  return isHeadings ? [above, ...body] : body;
}

function keysFirst(rows: string[][]): string[][] {
  const [head = [], ...body] = rows;
  const key = head.findIndex((cell) => KEY_HEADING.test(cell));
  const isFirst = key < 1 || countsUp(body.map(([cell = ""]) => cell));
  return isFirst ? rows : rows.map((cells) => [cells[key] ?? "", ...cells.toSpliced(key, 1)]);
}

function transposed(rows: string[][]): string[][] {
  const width = Math.max(0, ...rows.map((cells) => cells.length));
  return Array.from({ length: width }, (_, column) => rows.map((cells) => cells[column] ?? ""));
}

function risingRanges(cells: string[]): Range[] | undefined {
  const ranges = cells.flatMap((cell) => rangeOf(cell) ?? []);
  const rising = ranges.every(({ from }, index) => from > (ranges[index - 1]?.to ?? Number.NEGATIVE_INFINITY));
  return ranges.length === cells.length && rising ? ranges : undefined;
}

function countsUp(cells: string[]): boolean {
  return risingRanges(cells)?.every(({ from }, index, all) => from === (all[index - 1]?.to ?? from - 1) + 1) ?? false;
}

function guessLayout(pasted: string[][], given: Partial<Layout>): Layout {
  const [top = [], ...below] = pasted;
  const lacksKeys = !risingRanges(below.map(([cell = ""]) => cell)) || (below.length === 1 && top.length > 3);
  const { across = below.length === 0 || (top.length > pasted.length && countsUp(top.slice(1)) && lacksKeys) } = given;
  const rows = across ? transposed(pasted) : pasted;
  const [head = [], next = []] = rows;
  const isHeadings = head.slice(1).some(isWords) || head.slice(1).some((cell) => /\d(st|nd|rd|th)$/i.test(cell));
  const { headed = rows.length > 1 && (isHeadings || head[0] === "" || (isWords(head[0]) && !isWords(next[0]))) } =
    given;
  const keys = rows.slice(headed ? 1 : 0).map(([cell = ""]) => cell);
  const numbersRows =
    (headed && KEY_HEADING.test(head[0] ?? "")) ||
    countsUp(keys) ||
    (risingRanges(keys) && headed && !rangeOf(head[0]));
  const isKeys = Boolean(numbersRows) || keys.some((cell) => cell && figureOf(cell) === undefined);
  const { keyed = rows.some((cells) => cells.length > 1) && isKeys } = given;
  return { across, headed, keyed };
}

function tooMany(what: "rows" | "columns"): Refused {
  return refuse("invalid", `A table can have at most ${SYSTEM_LIMITS[what]} ${what}.`);
}

/** Repeats each row for every number from its own up to the next row's. */
function spread(keys: string[], rows: number[][]): PastedNumbers | Refused {
  if (keys.every(isWords)) return { rows, rowLabels: keys };
  const ranges = risingRanges(keys);
  if (!ranges) {
    const odd = keys.find((_, index) => !risingRanges(keys.slice(0, index + 1)));
    return refuse("invalid", `The first column should count upwards, as in 1, 2, 3-5. It does not at “${odd}”.`);
  }
  const repeated = rows.flatMap((row, index) => {
    const { from = 0, to = 0 } = ranges[index] ?? {};
    return Array.from({ length: (ranges[index + 1]?.from ?? to + 1) - from }, () => row);
  });
  if (repeated.length > SYSTEM_LIMITS.rows) return tooMany("rows");
  const first = ranges[0]?.from;
  return { rows: repeated, ...(first !== 1 && { first }), ...(ranges.some(({ open }) => open) && { nearest: true }) };
}

function tableOf(grid: string[][], { headed, keyed }: Layout): PastedNumbers | Refused {
  const skipped = keyed ? 1 : 0;
  const head = headed ? (grid[0] ?? []) : [];
  const body = grid.slice(headed ? 1 : 0);
  const width = Math.max(0, ...grid.map((cells) => cells.length)) - skipped;
  if (body.length === 0 || width < 1) return refuse("invalid", "There are no numbers in that.");
  if (body.length > SYSTEM_LIMITS.rows) return tooMany("rows");
  if (width > SYSTEM_LIMITS.columns) return tooMany("columns");

  const rows: number[][] = [];
  for (const cells of body) {
    const odd = cells.slice(skipped).find((cell) => cell && figureOf(cell) === undefined);
    if (odd) return refuse("invalid", `“${odd}” is not a whole number, in the row that starts “${cells[0]}”.`);
    rows.push(Array.from({ length: width }, (_, column) => figureOf(cells[column + skipped] ?? "") ?? 0));
  }
  const table = keyed
    ? spread(
        body.map(([cell = ""]) => cell),
        rows,
      )
    : { rows };
  if ("refusal" in table || !headed) return table;
  const columns = Array.from({ length: width }, (_, column) => head[column + skipped] || String(column + 1));
  return { ...table, columns, ...(keyed && head[0] && { rowHead: head[0] }) };
}

/** Reads a table of numbers that was copied from a spreadsheet or a document. */
export function readNumbers(
  text: string,
  given: Partial<Layout> = {},
): { layout: Layout; table: PastedNumbers | Refused } {
  const pasted = text.length > LONGEST_PASTE ? undefined : keysFirst(withoutCaptions(split(text)));
  const layout = guessLayout(pasted ?? [], given);
  return { layout, table: pasted ? tableOf(layout.across ? transposed(pasted) : pasted, layout) : tooMany("rows") };
}
