import type { SystemPart } from "@dweomer/events";
import { type Refused, refuse } from "@dweomer/events/refusal";
import { SYSTEM_LIMITS } from "@dweomer/events/system-file/terms";
import { cellsOf, RANGE, type Range, rangeOf } from "./cells";

export type PastedWords = Pick<SystemPart<"wordTables">, "rows" | "dice">;

interface Result extends Range {
  text: string;
}

const NUMBERED_LINE = new RegExp(`^(?<range>${RANGE})[.):,;]? (?:[-–—] )?(?<text>.+)`, "i");
const HEADING = /^(\d*d(\d+|%)|roll|die|dice|results?|effects?|mishaps?)( roll)?:?$/i;
/** "d8", or with whatever is added to it: "d8 + corruption". */
const HEADING_DICE = /^\d*d(\d+|%)( ?\+ ?[\w.()]+)*(?= |$)/i;

/** Commas and semicolons are part of the prose, unless they follow the rows' numbers. */
function split(text: string): string[][] {
  const count = (pattern: string): number => text.match(new RegExp(pattern, "gim"))?.length ?? 0;
  const marks = ["\t", "|", ";", ","];
  const before = marks.find((mark) => count(`^[ "*${mark}]*${RANGE}[ "*]*[${mark}]`) > 1);
  const after = before ? undefined : marks.find((mark) => count(`[${mark}][ "]*${RANGE}[ "|\r]*$`) > 1);
  const delimiter = before ?? after ?? (text.includes("\t") ? "\t" : undefined);
  if (!delimiter) {
    const lines = cellsOf(text, "\0").flat();
    const parts = lines.map((line) => line.match(NUMBERED_LINE)?.groups);
    // In a list without numbers, a line or two may still begin with one: "3 rats appear".
    const numberedLines = parts.filter(Boolean).length;
    const isNumbered = numberedLines > 1 && numberedLines * 3 > lines.length && !lines.some(rangeOf);
    return lines.map((line, index) =>
      isNumbered && parts[index] ? [parts[index].range ?? "", parts[index].text ?? ""] : [line],
    );
  }
  const rows = cellsOf(text, delimiter).map((cells) => (after ? [...cells.slice(-1), ...cells.slice(0, -1)] : cells));
  if (delimiter === "\t" || delimiter === "|") return rows;
  return rows.map(([first = "", ...rest]) => [first, rest.filter(Boolean).join(`${delimiter} `)]);
}

/** A book may set a long table in two halves, side by side. */
function resultsIn(cells: string[]): Result[] {
  const results: Result[] = [];
  for (const [index, cell] of cells.entries()) {
    const range = rangeOf(cell);
    const last = results.at(-1);
    if (range && (index === 0 || (last?.text && cells[index + 1]))) results.push({ ...range, text: "" });
    else if (last && cell) last.text = last.text ? `${last.text} – ${cell}` : cell;
  }
  return results;
}

function numbered(rows: string[][]): Result[] | Refused {
  const results: Result[] = [];
  for (const cells of rows) {
    const found = resultsIn(cells);
    const last = results.at(-1);
    const words = cells.filter(Boolean);
    const isHeading = !last && !/^\d+[-/]/.test(cells[0] ?? "");
    if (found.length > 0 || isHeading) results.push(...found);
    else if (!last || words.length > 1)
      return refuse("invalid", `“${cells[0]}” is not a number or a range such as 1-3.`);
    // A long row runs over into the next line.
    else last.text = `${last.text} ${words[0]}`.trim();
  }
  return results.sort((one, other) => one.from - other.from);
}

function unnumbered(rows: string[][]): Result[] {
  const lines = rows.length === 1 ? rows.flat() : rows.map((cells) => cells.filter(Boolean).join(" – "));
  return lines
    .filter((line, index) => index > 0 || !HEADING.test(line))
    .map((line, index) => ({ from: index + 1, to: index + 1, open: false, text: line.replace(/^[-•*] /, "") }));
}

/** The plainest dice that give those totals: 2 to 12 is 2d6. */
function diceFor(from: number, to: number): string {
  if (from > 1 && to > from && to % from === 0) return `${from}d${to / from}`;
  const shift = from === 1 ? "" : ` ${from > 1 ? "+" : "-"} ${Math.abs(from - 1)}`;
  return `d${to - from + 1}${shift}`;
}

/** Reads a table of words that was copied from a spreadsheet or a document. */
export function readWords(text: string): PastedWords | Refused {
  const tooLong = refuse("invalid", `A table can have at most ${SYSTEM_LIMITS.rows} rows.`);
  if (text.length > 2 * SYSTEM_LIMITS.rows * SYSTEM_LIMITS.textLength) return tooLong;
  const rows = split(text);
  const results = rows.some(([cell]) => rangeOf(cell)) ? numbered(rows) : unnumbered(rows);
  if ("refusal" in results) return results;
  const [first] = results;
  if (!first) return refuse("invalid", "There are no rows in that.");
  if (results.length > SYSTEM_LIMITS.rows) return tooLong;

  let reached = first.from - 1;
  for (const { from, to, text: words } of results) {
    if (from > reached + 1) return refuse("invalid", `There is no row for ${reached + 1}.`);
    if (from <= reached) return refuse("invalid", `There are two rows for ${from}.`);
    if (!words) return refuse("invalid", `The row for ${from} has no words.`);
    reached = to;
  }
  const written = results.map(({ to, text: words }, index) =>
    to === (results[index - 1]?.to ?? 0) + 1 ? { text: words } : { upTo: to, text: words },
  );
  const named = rangeOf(rows[0]?.[0]) ? undefined : rows[0]?.[0]?.match(HEADING_DICE)?.[0];
  return { rows: written, dice: named?.toLowerCase() ?? diceFor(first.from, reached) };
}
