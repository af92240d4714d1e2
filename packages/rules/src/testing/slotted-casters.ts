import { ordinal } from "@dweomer/events";
import { TestTable } from "./test-table";

export const BOOK = ["Sleep", "Magic Missile", "Enlarge", "Web", "Knock", "Fireball"];

/** Ysolde, alone at a new table: a 5th-level wizard, unless the fields say otherwise. */
export function seatCaster(system, { options, abilities = { int: 12 }, coins, ...fields } = {}) {
  const { class: as = "wizard" } = fields;
  const spells = as === "wizard" || as === "bard" ? BOOK : undefined;
  const casters = [{ class: as, level: 5, system, spells, ...fields }];
  return new TestTable(options).add({ name: "Ysolde", abilities, coins, casters });
}

/** Changes one row of a rule table. */
export function editRow({ table }, ruleTable, index, row) {
  table.send({ type: "edit-rules", tables: { [ruleTable.id]: ruleTable.cells.with(index, row) } });
}

export function refusalOf(character, type, fields) {
  const { code, message } = character.table.refusal(character.draft(type, fields));
  return `${code}: ${message}`;
}

export function formOf(character, id) {
  return character.sheet.forms.find((form) => form.id.endsWith(`-${id}`));
}

/** The card's line for each level of slot. */
export function rackOf(character) {
  return Object.values(character.caster.widgets.rack?.levels ?? {}).map(
    ({ slots, spells, blanks, holds }, index) =>
      `${ordinal(index + 1)} level, ${spells.length + blanks} of ${slots}: ${holds}`,
  );
}
