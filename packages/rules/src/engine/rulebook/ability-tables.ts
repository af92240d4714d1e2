import { constitution, intelligence } from "../../data/tables.json";
import type { RuleTable } from "./rule-table";
import { numberColumn } from "./rule-table";
import type { TableRules } from "./table-rules";

const INTELLIGENCE: RuleTable = {
  id: "intelligence",
  title: "Intelligence",
  rule: "C8",
  rowHead: "Score",
  columns: [numberColumn("Highest spell level", 0, 9), numberColumn("Chance to learn, %", 0, 100)],
  cells: intelligence.map((row) => [row.highestSpellLevel, row.learnPercent]),
};

const CONSTITUTION: RuleTable = {
  id: "constitution",
  title: "Constitution",
  rule: "C2",
  rowHead: "Score",
  columns: [numberColumn("System shock, %", 0, 100)],
  cells: constitution.map((row) => [row.systemShockPercent]),
};

export const COMMON_TABLES: RuleTable[] = [INTELLIGENCE, CONSTITUTION];

export function highestLevelByIntelligence(rules: TableRules, score: number): number {
  return rules.number(INTELLIGENCE, score, 0);
}

export function plainChanceToLearn(rules: TableRules, score: number): number {
  return rules.number(INTELLIGENCE, score, 1);
}

export function systemShockChance(rules: TableRules, score: number): number {
  return rules.number(CONSTITUTION, score);
}
