import { type Refused, refuse } from "@dweomer/events";
import { strFromU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { type GridRow, gridRows } from "./grid";
import type { IsKnown, Row } from "./row";

const UNPACKED_MB = 30;
const MOST_CELLS = 2_000_000;
const TOO_LARGE = refuse(
  "too-large",
  `A workbook can unpack to at most ${UNPACKED_MB} MB and span ${MOST_CELLS.toLocaleString("en")} cells. Save the list as CSV.`,
);

/** The reader fills in every gap, so one far-off cell costs as much as a full sheet. */
function cellsSpanned(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters = "", digits] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** A spreadsheet turns "1/2" into 2 January or 1 February, by its country. A fraction has the smaller number first. */
function asTyped(date: Date): string {
  if (date.getUTCFullYear() < 1900) return date.toISOString().slice(11, 16);
  return [date.getUTCMonth() + 1, date.getUTCDate()].sort((a, b) => a - b).join("/");
}

function gridRow(values: unknown[]): GridRow {
  const cells = values.map((value) => (value instanceof Date ? asTyped(value) : String(value ?? "")));
  const dates = values.flatMap((value, place) => (value instanceof Date ? place : []));
  return { cells, dates, line: cells.filter(Boolean).join("\t") };
}

export async function workbookRows(bytes: Buffer, isKnown: IsKnown): Promise<Row[] | Refused> {
  try {
    let room = UNPACKED_MB * 2 ** 20;
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!/\.(xml|rels)$/.test(name)) return false;
        room -= originalSize;
        return room >= 0;
      },
    });
    if (room < 0) return TOO_LARGE;
    if (Object.values(parts).reduce((sum, part) => sum + cellsSpanned(strFromU8(part)), 0) > MOST_CELLS)
      return TOO_LARGE;
    // Packed afresh, it holds only what was measured, whatever its own headers claimed.
    const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })));
    return sheets.flatMap(({ sheet, data }) => gridRows(data.map(gridRow), { sheet, isKnown }));
  } catch {
    return refuse("invalid", "That file is no spell list: it cannot be read as an xlsx workbook.");
  }
}
