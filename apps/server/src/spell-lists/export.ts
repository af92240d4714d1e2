import type { Spell } from "@dweomer/events";
import Papa from "papaparse";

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
    spell.reversible === undefined ? "" : spell.reversible ? "yes" : "no",
    spell.duration,
  ]);
  // Excel reads UTF-8 only after a byte-order mark.
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: /^'*[=+\-@]/ })}\r\n`;
}
