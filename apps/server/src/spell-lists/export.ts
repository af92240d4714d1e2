import type { Spell } from "@dweomer/events";
import Papa from "papaparse";

function yesOrNo(answer: boolean | undefined): string {
  return answer === undefined ? "" : answer ? "yes" : "no";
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
    "Damage",
    "Healing",
    "Save",
    "Stops",
  ];
  const data = spells.map((spell) => [
    spell.name,
    spell.level,
    spell.list,
    spell.schools?.join(", "),
    spell.spheres?.join(", "),
    spell.castingTime,
    spell.components?.join(", "),
    yesOrNo(spell.reversible),
    spell.duration,
    spell.damage,
    spell.healing,
    spell.save,
    yesOrNo(spell.stops),
  ]);
  // Excel reads UTF-8 only after a byte-order mark.
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: /^'*[=+\-@]/ })}\r\n`;
}
