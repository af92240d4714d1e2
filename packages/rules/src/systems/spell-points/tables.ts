import { LIMITS } from "@dweomer/events";
import { saveVsSpellWizard, strength } from "../../data/tables.json";
import { numberColumn, type RuleTable } from "../../engine/rulebook/rule-table";
import { SURGES } from "./surges";

export const MANA: RuleTable = {
  id: "spell-points.mana",
  title: "Mana by level",
  rule: "SP1",
  rowHead: "Level",
  columns: [
    numberColumn("Mana", 0, 1_000),
    numberColumn("Mana, with Wisdom checks", 0, 1_000),
    numberColumn("Highest spell level", 0, 9),
  ],
  cells: Array.from({ length: LIMITS.casterLevel }, (_, index) => index + 1).map((level) => [
    2 * level,
    3 * level,
    Math.min(Math.ceil(level / 2), 9),
  ]),
};

export const COST: RuleTable = {
  id: "spell-points.cost",
  title: "Casting and memorising",
  rule: "SP2, SP3",
  rowHead: "Spell level",
  first: 0,
  columns: [numberColumn("Mana, before doubling", 0, 1_000), numberColumn("Minutes to memorise", 0, 600)],
  cells: Array.from({ length: 10 }, (_, level) => [level, 10 * level]),
};

export const DREAMING: RuleTable = {
  id: "spell-points.dreaming",
  title: "Dreaming",
  rule: "SP5",
  rowHead: "Row",
  rows: ["A sleep"],
  columns: [
    numberColumn("Hours in a whole sleep", 1, 24),
    numberColumn("Sides of the die, if restful", 2, 100),
    numberColumn("Sides of the die, if restless", 2, 100),
  ],
  cells: [[8, 8, 12]],
};

/** Each word is a row, and each letter the result of a face of d6. */
function overdrawTable(id: string, title: string, hint: string, among: readonly string[], rows: string): RuleTable {
  return {
    id: `spell-points.${id}`,
    title,
    rule: "SP9",
    hint,
    rowHead: "Balance",
    rows: ["−1", "−2, −3", "−4 to −6", "−7 to −9", "−10 or lower"],
    columns: Array.from({ length: 6 }, (_, index) => ({ kind: "text", label: `${index + 1}`, among: [...among] })),
    cells: rows.split(" ").map((row) => [...row]),
  };
}

export const EFFECT_LETTERS = ["G", "S", "R", "X"] as const;
export const EFFECT: RuleTable = overdrawTable(
  "effect",
  "Below 0: the spell",
  "G works, S works at half strength, R turns on the caster and X fails.",
  EFFECT_LETTERS,
  "RXSSGG RRXSGG RRRXSG RRRRXG RRRRRG",
);

export const BACKLASH_LETTERS = ["N", "U", "W", "C", "F", "I", "P", "B"] as const;
export const BACKLASH: RuleTable = overdrawTable(
  "backlash",
  "Below 0: the backlash",
  "N is none. U, W and C are unconscious for rounds, hours and days. F is feeble-minded. I and P lose a point of Intelligence and of Wisdom. B is death.",
  BACKLASH_LETTERS,
  "WUUUNN CWWUUN PIFWWU PPICFU BPPPIC",
);

export const LEVELS_IN_A_BAND = 5;
export const BANDS: RuleTable = {
  id: "spell-points.bands",
  title: "Powerstaves and saves",
  rule: "SP12, SP13",
  rowHead: "Level",
  rows: saveVsSpellWizard.map(({ levelFrom, levelTo }) => `${levelFrom} ${levelTo ? `to ${levelTo}` : "or more"}`),
  columns: [numberColumn("The staff's plus", 0, 10), numberColumn("Save against spells", 1, 20)],
  cells: saveVsSpellWizard.map(({ target }, index) => [index + 1, target]),
};

export const BEND_BARS: RuleTable = {
  id: "spell-points.bend-bars",
  title: "Breaking a powerstaff",
  rule: "SP12",
  rowHead: "Strength",
  columns: [numberColumn("Bend bars, %", 0, 100)],
  cells: strength.map((row) => [row.bendBarsPercent]),
};

export const GEMS: RuleTable = {
  id: "spell-points.gems",
  title: "Making a gem",
  rule: "SP13",
  rowHead: "Gem",
  rows: ["Small", "Large"],
  columns: [
    numberColumn("Mana it stores", 1, 1_000),
    numberColumn("Days", 1, 365),
    numberColumn("Mana a day", 0, 1_000),
    numberColumn("Coins", 0, LIMITS.amount),
    numberColumn("Hours of work a day", 1, 16),
  ],
  cells: [
    [1, 7, 4, 400, 8],
    [5, 14, 5, 2_000, 8],
  ],
};

export const AMOUNTS: RuleTable = {
  id: "spell-points.amounts",
  title: "Potions, bursts and mana spells",
  rule: "SP13",
  rowHead: "Row",
  rows: ["Amounts"],
  columns: [
    numberColumn("Sides of a potion's die", 2, 100),
    numberColumn("Sides of a vampire gem's dice", 2, 100),
    numberColumn("Mana that a spell moves, a caster level", 1, 100),
  ],
  cells: [[4, 6, 1]],
};

export const RULE_TABLES: RuleTable[] = [
  MANA,
  COST,
  DREAMING,
  SURGES,
  EFFECT,
  BACKLASH,
  BANDS,
  BEND_BARS,
  GEMS,
  AMOUNTS,
];
