import { type Refused, refuse, type Spell } from "@dweomer/events";
import Papa from "papaparse";
import type { Row } from "./columns";
import { gridRows, isHeader } from "./grid";

const SEPARATORS = ["\t", ";", "|", ","];

/** A title or a heading misleads papaparse's own guess, so a separator is judged by the header or the rows it gives. */
function merit(text: string, delimiter: string): number {
  const { data } = Papa.parse<string[]>(text, { delimiter, preview: 100 });
  return data.some(isHeader) ? data.length + 1 : data.filter((cells) => cells.length > 1).length;
}

export function csvRows(text: string): Row[] | Refused {
  const body = text.replace(/^"?sep=."?$/im, "").replace(/(^|[,;|]) {1,9}"(?!")/gm, '$1"');
  const merits = SEPARATORS.map((separator) => merit(body, separator));
  const delimiter = SEPARATORS[merits.indexOf(Math.max(...merits))];
  const { data, errors } = Papa.parse<string[]>(body, { delimiter });
  const [error] = errors;
  if (error) return refuse("invalid", `Row ${(error.row ?? 0) + 1} of the list has a quotation mark out of place.`);
  return gridRows(data, { lines: data.map((cells) => cells.join(delimiter)) });
}

export function csvOf(spells: Spell[]): string {
  const fields = [
    "Name",
    "Level",
    "List",
    "Schools",
    "Spheres",
    "Casting time",
    "Components",
    "Reversible",
    "Duration",
  ];
  const data = spells.map((spell) => [
    spell.name,
    spell.level,
    spell.list,
    spell.schools?.join(", "),
    spell.spheres?.join(", "),
    spell.castingTime,
    spell.components?.join(", "),
    spell.reversible ? "yes" : "",
    spell.duration,
  ]);
  // Excel reads UTF-8 only after a byte-order mark.
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: /^'*[=+\-@]/ })}\r\n`;
}
