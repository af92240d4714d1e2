import { TestTable } from "./test-table";

export const BOOK = ["Magic Missile", "Web", "Fireball", "Ice Storm"];

/** Adds a wizard of level 10, with 20 mana unless `mana` says otherwise. */
export function addWizard(table, name, { level = 10, mana, spells = BOOK, abilities, ...rest } = {}) {
  const casters = [{ class: "wizard", system: "spell-points", level, spells }];
  const wizard = table.add({ name, abilities: { int: 18, wis: 12, ...abilities }, casters, ...rest });
  if (mana !== undefined) wizard.adjust({ pools: { mana } });
  return wizard;
}

export function orlaAt(options = {}, fields = {}) {
  return addWizard(new TestTable(options), "Orla", fields);
}

export function setOptions({ table }, options) {
  table.send({ type: "set-options", options });
}

/** Changes one cell of one of the system's tables. */
export function editCell({ table }, ruleTable, row, column, value) {
  const cells = structuredClone(table.state.game.houseRules[ruleTable.id] ?? ruleTable.cells);
  cells[row][column] = value;
  table.send({ type: "edit-rules", tables: { [ruleTable.id]: cells } });
}

export function act(wizard, action, values, faces) {
  return wizard.send("act", { action, values }, faces);
}

/** The code and sentence of a refusal. */
export function refusalOf(wizard, type, fields) {
  const { code, message } = wizard.table.refusal(wizard.draft(type, fields));
  return `${code}: ${message}`;
}

export function readings({ table }) {
  return table.line().rolls.map(({ label, reading }) => `${label}: ${reading}`);
}

export function whys({ table }) {
  return table.line().sums.map(({ text, why }) => why ?? text);
}

export function formOf(wizard, id) {
  return wizard.sheet.forms.find((form) => form.id === `wizard-${id}` || form.id === id);
}

/** Sends a form as a browser would: each field's own value, unless `answers` has one under its label. */
export function submit(wizard, id, answers = {}, rolls = undefined) {
  const { command, fields } = structuredClone(formOf(wizard, id));
  for (const { path, label, value } of fields) {
    const answer = answers[label] ?? value;
    if (answer === undefined) continue;
    let holder = command;
    for (const step of path.slice(0, -1)) {
      holder[step] ??= {};
      holder = holder[step];
    }
    holder[path.at(-1)] = answer;
  }
  return wizard.table.send({ ...command, rolls });
}
