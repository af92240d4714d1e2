import { constitution, intelligence } from "./data/tables.json";
import { type Grid, numberColumn, numberOf } from "./grid";
import type { Game } from "./state";

const INTELLIGENCE: Grid = {
  id: "intelligence",
  title: "Intelligence",
  rule: "C8",
  rowHead: "Score",
  columns: [numberColumn("Highest spell level", 0, 9), numberColumn("Chance to learn, %", 0, 100)],
  cells: intelligence.map((row) => [row.highestSpellLevel, row.learnPercent]),
};

const CONSTITUTION: Grid = {
  id: "constitution",
  title: "Constitution",
  rule: "C2",
  rowHead: "Score",
  columns: [numberColumn("System shock, %", 0, 100)],
  cells: constitution.map((row) => [row.systemShockPercent]),
};

export const COMMON_GRIDS: Grid[] = [INTELLIGENCE, CONSTITUTION];

export function highestLevelByIntelligence(game: Game, score: number): number {
  return numberOf(game, INTELLIGENCE, score, 0);
}

export function plainChanceToLearn(game: Game, score: number): number {
  return numberOf(game, INTELLIGENCE, score, 1);
}

export function systemShockChance(game: Game, score: number): number {
  return numberOf(game, CONSTITUTION, score);
}
