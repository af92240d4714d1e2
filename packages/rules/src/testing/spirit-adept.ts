import { rulebookOf } from "../engine/scene/rulebook";
import { TestTable } from "./test-table";

export const DAY_MINUTES = 24 * 60;

/** Odo, a level 3 wizard with 5 spirit, who adds 5 to a casting roll. His one cantrip has a target of 10. */
export function seatAdept(caster = {}, person = {}, options = {}) {
  return new TestTable({ edition: "bx", ...options }).add({
    name: "Odo",
    hp: 9,
    coins: 5_000,
    abilities: { int: 16, wis: 7, con: 11 },
    casters: [{ class: "wizard", level: 3, system: "spirit", cantrips: [{ name: "Nudge", target: 10 }], ...caster }],
    ...person,
  });
}

export function giveScroll(adept, item = {}) {
  adept.send("give", { item: { id: "web", type: "scroll", spell: "Web", kind: "arcane", ...item } });
  return adept;
}

export function cellsOf(adept, id) {
  return rulebookOf(adept.table.state).tables.find((table) => table.id === `spirit.${id}`).cells;
}

/** Replaces one row of a table, counting from 0. */
export function editRow(adept, id, index, row) {
  adept.table.send({ type: "edit-rules", tables: { [`spirit.${id}`]: cellsOf(adept, id).with(index, row) } });
}

export function formOf(adept, id) {
  return adept.sheet.forms.find((form) => form.id === id);
}

export function readings(adept) {
  return adept.table.line().rolls.map(({ label, reading }) => `${label}: ${reading}`);
}
