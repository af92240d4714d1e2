import { type Cells, type Column, cellsAt, placesOf, type Row, tidy } from "./columns";
import { levelIn, listsIn, ourSchool, withoutClasses, wordsIn } from "./terms";

const LONGEST_LINE = 200;
const LEVEL = String.raw`(?<level>(?:level |lvl\.? ?)?\d+(?:st|nd|rd|th)?(?:[ -]level)?|cantrip)`;
const LEVEL_ALONE = new RegExp(`^${LEVEL}(?: spells)?$`, "i");
const SEVERAL = new RegExp(`^${LEVEL}:.*, ?\\p{L}`, "iu");
const LINES = [
  String.raw`^(?<name>.+?) ?[(\[]${LEVEL}[)\]]$`,
  `^${LEVEL}(?: ?[-–—:] ?| )(?<name>\\p{L}.*)$`,
  `^(?<name>.+?)(?: [-–—] |: ?| )${LEVEL}$`,
].map((pattern) => new RegExp(pattern, "iu"));

/** "Level 1", "Cleric spells" or "2nd-level wizard spells" speaks for the rows below it. */
function headingIn(line: string): Cells | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const rest = withoutClasses(line.replace(/[#*=_:()]| [-–—] |,/g, " "));
  const list = listsIn(line).length > 0 ? { list: line } : undefined;
  if (levelIn(rest) !== undefined || LEVEL_ALONE.test(rest)) return { ...list, level: rest };
  return /^(spells?( list)?)?$/i.test(rest) ? list : undefined;
}

/** A comma before a word parts two spells, though in "Power Word, Stun" it does not. */
const MAYBE_SEVERAL = /(?<!^power word), ?\p{L}/iu;

/** Under a level's heading, any other bare number belongs to the name ("Monster Summoning 2") or counts the lines. */
function lineCells(line: string, headingLevel: string | undefined): Omit<Row, "row"> {
  const name = line.replace(/^(?:[-*+•–] |\d+[.)] )/, "");
  if (name.length > LONGEST_LINE) return { name };
  if (SEVERAL.test(name)) return { fault: "It seems to name several spells. Give each a line of its own." };
  const [bracketed, before, after] = LINES.map((pattern) => pattern.exec(name)?.groups);
  if (bracketed || headingLevel === undefined) return { name, ...(bracketed ?? before ?? after) };
  if (after?.level && levelIn(after.level) === levelIn(headingLevel)) return after;
  if (!MAYBE_SEVERAL.test(name)) return { name };
  return {
    fault: "It may name several spells. Give each a line of its own, or end the line with its level in brackets.",
  };
}

/** Without a header, a column is known by what most of its cells hold. Two columns of levels give none. */
function guessedPlaces(grid: string[][]): Map<Column, number> {
  const sample = grid.filter((cells) => cells.filter(Boolean).length > 1).slice(0, 200);
  const all = Array.from({ length: Math.min(50, Math.max(0, ...sample.map(({ length }) => length))) }, (_, at) => at);
  const holding = (fits: (cell: string) => boolean): number[] =>
    all.filter((place) => sample.filter((cells) => fits(cells[place] ?? "")).length > sample.length / 2);
  const levels = holding((cell) => levelIn(cell) !== undefined);
  const [list] = holding((cell) => listsIn(cell).length > 0 && wordsIn(withoutClasses(cell)).length === 0);
  const name = holding((cell) => /\p{L}{2}/u.test(cell)).find((place) => place !== list && !levels.includes(place));
  if (name === undefined) return new Map();
  const schools = holding((cell) => wordsIn(cell).some(ourSchool)).find((place) => place !== name);
  const counts = (place: number): boolean => sample.every((cells, at) => cells[place] === String(at + 1));
  const candidates = levels.length > 1 ? levels.filter((place) => !counts(place)) : levels;
  if (candidates.length !== 1) return new Map();
  const places = Object.entries({ name, level: candidates[0], list, schools });
  return new Map(places.filter(([, place]) => place !== undefined) as [Column, number][]);
}

export function isHeader(cells: string[]): boolean {
  const places = placesOf(cells);
  return places.has("name") && places.size > 1;
}

/** Reads rows of cells. `lines` has the same rows unsplit, for a pasted name with a comma in it. */
export function gridRows(raw: string[][], { sheet, lines }: { sheet?: string; lines?: string[] }): Row[] {
  // The apostrophe is what keeps a spreadsheet from taking the cell for a formula.
  const grid = raw.map((cells) => cells.map((cell) => tidy(cell).replace(/^'(?='*[=+\-@])/, "")));
  const headed = grid.some(isHeader);
  const nameless = headed ? -1 : grid.findIndex((cells) => placesOf(cells).has("level") && placesOf(cells).size > 1);
  if (nameless >= 0) return [{ row: nameless + 1, sheet, fault: 'The header has no column called "Name".' }];
  let places = headed ? new Map<Column, number>() : guessedPlaces(grid);
  let width = Number.POSITIVE_INFINITY;
  let heading = headingIn(sheet ?? "") ?? {};
  const rows: Row[] = [];
  for (const [index, cells] of grid.entries()) {
    const filled = cells.filter(Boolean);
    const line = tidy(lines?.[index] ?? filled.join(" "));
    if (filled.every((cell) => /^[-=:_ ]*$/.test(cell))) continue;
    const where = { row: index + 1, sheet };
    const announced = filled.length === 1 || places.size === 0 ? headingIn(line) : undefined;
    if (isHeader(cells)) {
      places = placesOf(cells);
      width = cells.length;
    } else if (announced) {
      heading = { ...heading, ...announced };
    } else if (places.size > 0) {
      const own = cellsAt(places, cells);
      const fault = cells.slice(width).some(Boolean) ? "It has more cells than the header has." : undefined;
      rows.push({ ...where, ...own, level: own.level || heading.level, list: own.list || heading.list, fault });
    } else if (headed) {
      rows.push({ ...where, fault: "It is above the header." });
    } else if (filled.length > 2 || (filled.length > 1 && !(lines && line.includes(",")))) {
      rows.push({ ...where, fault: 'Its columns cannot be told apart. Add a header with "Name" and "Level".' });
    } else {
      rows.push({ ...where, ...heading, ...lineCells(line, heading.level) });
    }
  }
  return rows;
}
