import { type Refused, refuse } from "@dweomer/events";
import Papa from "papaparse";
import { isHeader } from "./columns";
import { type GridRow, gridRows } from "./grid";
import { hasMarkdownTable, markdownGrid, withoutMarkup } from "./markdown";
import type { IsKnown, Row } from "./row";

const SEPARATORS = ["\t", ";", "|", ","];
const HEADED = Number.POSITIVE_INFINITY;

/** A title or a heading misleads papaparse's own guess, so a separator is judged by the header or the rows it gives. */
function merit(text: string, delimiter: string): number {
  const { data } = Papa.parse<string[]>(text, { delimiter, preview: 100 });
  if (data.some((cells) => isHeader(cells))) return HEADED;
  return data.filter((cells) => cells.length > 1).length;
}

/** In a list that was typed by hand, a cell may open with a quotation that is only a part of it. */
function parseCells(text: string, delimiter: string): Papa.ParseResult<string[]> {
  const parsed = Papa.parse<string[]>(text, { delimiter });
  if (parsed.errors.length === 0) return parsed;
  const partlyQuoted = new RegExp(
    `(?<=^|[${delimiter}])"[^"\n${delimiter}]+" *[^"\n ${delimiter}][^\n${delimiter}]*`,
    "gm",
  );
  const mended = text.replace(partlyQuoted, (cell) => `"${cell.replaceAll('"', '""')}"`);
  return Papa.parse<string[]>(mended, { delimiter });
}

/** A Markdown page, delimited cells, or plain lines. */
export function textRows(text: string, isKnown: IsKnown): Row[] | Refused {
  const body = text.replace(/^"?sep=."?$/im, "").replace(/(^|[,;|]) {1,9}"(?!")/gm, '$1"');
  const merits = SEPARATORS.map((separator) => merit(body, separator));
  const delimiter = SEPARATORS[merits.indexOf(Math.max(...merits))] ?? ",";
  // A description in a CSV file may hold a Markdown table of its own.
  const isCsv = delimiter !== "|" && merits.includes(HEADED);
  if (!isCsv && hasMarkdownTable(text)) return gridRows(markdownGrid(text), { isKnown });
  const { data, errors } = parseCells(body, delimiter);
  const [error] = errors;
  if (error && data.some((cells) => isHeader(cells))) {
    return refuse("invalid", `Row ${(error.row ?? 0) + 1} of the list has a quotation mark out of place.`);
  }
  const lines = body.split("\n");
  const rows = error ? lines.map((line) => line.split(delimiter)) : data;
  // A cell that spans lines leaves the rows out of step with them.
  const lineOf = (cells: string[], place: number): string =>
    rows.length === lines.length ? (lines[place] ?? "") : cells.join(delimiter);
  const grid = rows.map((cells, place): GridRow => {
    const line = withoutMarkup(lineOf(cells, place));
    return { cells: /^#+ \p{L}[^\t;|,]*$/u.test(line) ? [] : cells, line };
  });
  return gridRows(grid, { loose: delimiter === "," || delimiter === ";", isKnown });
}
