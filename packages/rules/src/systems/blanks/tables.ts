import type { CasterClass } from "@dweomer/events";
import { capitalised } from "@dweomer/events";
import { blanksBonus } from "../../data/tables.json";
import { numberColumn, type RuleTable, spellLevelColumns } from "../../engine/rulebook/rule-table";

export const BONUS: RuleTable = {
  id: "blanks.bonus",
  title: "Bonus mana and slots",
  rule: "BL1, BL2",
  hint: "By Intelligence for a wizard, Charisma for a bard and Wisdom for the rest.",
  rowHead: "Score",
  columns: [numberColumn("Mana", 0, 100), ...spellLevelColumns(7, 20)],
  cells: blanksBonus.map((row) => [row.bonusMana, ...row.bonusSpells]),
};

export const LATE_START_ROWS: CasterClass[] = ["wizard", "priest", "bard", "ranger", "paladin"];

export const LATE_START: RuleTable = {
  id: "blanks.late-start",
  title: "Levels that give no mana",
  rule: "BL2",
  rowHead: "Class",
  first: 0,
  rows: LATE_START_ROWS.map(capitalised),
  columns: [numberColumn("Levels", 0, 40)],
  cells: [[0], [0], [1], [7], [8]],
};

export const BLANK_COST: RuleTable = {
  id: "blanks.cost",
  title: "Casting from a blank",
  rule: "BL4",
  rowHead: "Spell level",
  columns: [numberColumn("Mana", 0, 100)],
  cells: Array.from({ length: 9 }, (_, index) => [index + 1]),
};

function figure(
  id: string,
  title: string,
  rule: string,
  unit: string,
  [min, value, max]: [number, number, number],
): RuleTable {
  const columns = [numberColumn(unit, min, max)];
  return { id: `blanks.${id}`, title, rule, rowHead: "For", rows: ["every caster"], columns, cells: [[value]] };
}

export const BOOK_HOURS = figure("book", "How long blanks work without the book", "BL4", "Hours", [0, 24, 1_000]);
export const REFILL_HOURS = figure("recovery", "How long an empty pool takes to fill", "BL5", "Hours", [1, 24, 1_000]);
export const HEALING_DIE = figure("healing", "The die for each level turned to healing", "BL6", "Sides", [2, 4, 100]);

export const RULE_TABLES: RuleTable[] = [BONUS, LATE_START, BLANK_COST, BOOK_HOURS, REFILL_HOURS, HEALING_DIE];
