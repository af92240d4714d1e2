import Papa from "papaparse";

const MARKDOWN_RULE = /^([ |:]*-{3,}[ |:-]*|```.*)$/gm;

/** Splits pasted text into rows of trimmed cells, without its empty rows and columns. */
export function cellsOf(text: string, delimiter: string): string[][] {
  const body = text
    .replace(/\r\n?/g, "\n")
    .replace(/^\ufeff?"?sep=."?$/im, "")
    .replace(MARKDOWN_RULE, "");
  const { data, errors } = Papa.parse<string[]>(body, { delimiter });
  // A line of prose may open with a quotation that is only a part of it.
  const split = errors.length > 0 ? body.split("\n").map((line) => line.split(delimiter)) : data;
  const rows = split
    .map((cells) =>
      cells.map((cell) =>
        cell
          .replace(/\*\*|[\u200b\ufeff]/g, "")
          .replace(/\s+/g, " ")
          .trim(),
      ),
    )
    .filter((cells) => cells.some(Boolean));
  const used = new Set(rows.flatMap((cells) => cells.flatMap((cell, column) => (cell ? column : []))));
  return rows.map((cells) => cells.filter((_, column) => used.has(column)));
}

/** The numbers that a row is for. */
export interface Range {
  from: number;
  to: number;
  /** It goes on past the table's end, as "18+" does. */
  open: boolean;
}

const BOUND = String.raw`([-−–]?\d{1,4})(?:st|nd|rd|th|\.0+)?`;

/** Matches "4", "4th", "1-3", "1 to 3", "18+" and "3 or less". */
export const RANGE = String.raw`${BOUND}(?: ?(?:[-–—−]|to) ?${BOUND}|( ?\+| or (?:less|lower|more|higher)))?`;

const WHOLE_RANGE = new RegExp(`^${RANGE}[.):]?$`, "i");

/** Percentile tables write 100 as 00. */
function bound(text: string): number {
  return text === "00" ? 100 : Number(text.replace(/[−–]/, "-"));
}

export function rangeOf(cell: string | undefined): Range | undefined {
  const [, from, to = from, open] = cell?.match(WHOLE_RANGE) ?? [];
  if (from === undefined || to === undefined || bound(to) < bound(from)) return undefined;
  return { from: bound(from), to: bound(to), open: Boolean(open) };
}

/** A whole number as a rulebook prints it: "+2", "−1", "1,200", or a dash for none. */
export function figureOf(cell: string): number | undefined {
  if (/^[-–—−]+$/.test(cell)) return 0;
  const plain = cell.replace(/^[−–]/, "-").replace(/(?<=\d)[, '](?=\d{3}\b)/g, "");
  return /^[-+]?\d+([.,]00?)?$/.test(plain) ? Number.parseInt(plain, 10) || 0 : undefined;
}
