import type { Cell } from "@dweomer/events";
import type { Option } from "../../engine/rulebook/options";
import { numberColumn, type RuleTable, spellLevelColumns } from "../../engine/rulebook/rule-table";

const WIZARD_MANA = [10, 18, 25, 33, 47, 61, 85, 105, 125, 145, 170, 195, 225, 255, 285, 315, 350, 385, 420, 455];
const BARD_MANA = [0, 6, 13, 20, 25, 33, 42, 51, 62, 78, 90, 102, 115, 128, 141, 154, 167, 180, 193, 206];

export const MANA: RuleTable = {
  id: "mana-strain.mana",
  title: "Mana by level",
  rule: "MS1",
  rowHead: "Level",
  columns: [numberColumn("Wizard", 0, 10_000), numberColumn("Bard", 0, 10_000)],
  cells: WIZARD_MANA.map((mana, index) => [mana, BARD_MANA[index] ?? 0]),
};

export const INTELLIGENCE: RuleTable = {
  id: "mana-strain.intelligence",
  title: "What Intelligence gives",
  rule: "MS1, MS15",
  rowHead: "Score",
  first: 15,
  rows: ["15 or less", "16", "17", "18", "19 or more"],
  columns: [
    numberColumn("Mana a level, up to the 10th", 0, 100),
    numberColumn("Hours to learn, a spell level", 1, 100),
  ],
  cells: [
    [0, 15],
    [1, 13],
    [1, 13],
    [2, 12],
    [3, 11],
  ],
};

export const CONSTITUTION: RuleTable = {
  id: "mana-strain.constitution",
  title: "What Constitution gives",
  rule: "MS11",
  rowHead: "Score",
  first: 14,
  rows: ["14 or less", "15", "16 or more"],
  columns: [numberColumn("Extra strain from a full night", 0, 100)],
  cells: [[0], [1], [2]],
};

export const COST: RuleTable = {
  id: "mana-strain.cost",
  title: "Mana cost",
  rule: "MS3",
  rowHead: "Spell level",
  first: 0,
  columns: [numberColumn("Ordinary", 1, 1_000), numberColumn("In a specialist's school", 1, 1_000)],
  cells: [
    [1, 1],
    [5, 3],
    [9, 7],
    [14, 10],
    [18, 13],
    [25, 19],
    [28, 21],
    [34, 25],
    [38, 28],
    [45, 34],
  ],
};

export const RECOVERY: RuleTable = {
  id: "mana-strain.recovery",
  title: "Mana from sleep",
  rule: "MS10",
  rowHead: "Row",
  rows: ["A night"],
  columns: [numberColumn("Hours before any returns", 0, 12), numberColumn("Further hours until all has", 1, 12)],
  cells: [[3, 5]],
};

/** Each row is a caster level, and each digit the strain for a spell level from the 1st. */
function strainTable(className: string, rows: string[]): RuleTable {
  const padded = (digits: string): Cell[] =>
    Array.from({ length: 9 }, (_, at) => (digits[at] ? Number(digits[at]) : null));
  return {
    id: `mana-strain.${className}-strain`,
    title: `Strain cost for a ${className}`,
    rule: "MS4",
    hint: "A spell past the end of a row is too high to cast.",
    rowHead: "Level",
    columns: spellLevelColumns(9, 100, true),
    cells: rows.map(padded),
  };
}

export const WIZARD_STRAIN: RuleTable = strainTable("wizard", [
  ...["1", "1", "12", "02", "013", "012", "0024", "0023", "00235", "00124"],
  ...["00113", "000126", "000115", "0000147", "0000136", "00001258", "00000146", "000001259", "000001248", "000000137"],
]);

export const BARD_STRAIN: RuleTable = strainTable("bard", [
  ...["", "2", "2", "13", "13", "12", "024", "014", "013", "0035"],
  ...["0024", "0014", "00135", "00025", "00024", "000146", "000035", "000024", "000024", "000013"],
]);

export const RULE_TABLES: RuleTable[] = [MANA, INTELLIGENCE, CONSTITUTION, COST, WIZARD_STRAIN, BARD_STRAIN, RECOVERY];

export const INT_CHECK_AFTER_STRAIN: Option<boolean> = {
  name: "intCheckAfterStrain",
  label: "Check Intelligence when strain alone overdraws mana",
  hint: "Off, a wizard whose mana covers the ordinary cost never risks losing the spell.",
  rule: "MS8",
  default: false,
};

export const RESTART_HOURS: Option<number> = {
  name: "restartHours",
  label: "The wait after a broken night",
  hint: "How long a sleeper who starts the night again waits before mana returns.",
  rule: "MS10",
  default: 3,
  choices: [
    { value: 3, label: "3 hours" },
    { value: 2, label: "2 hours" },
  ],
};

export const DAILY_STUDY: Option<"assumed" | "tracked"> = {
  name: "dailyStudy",
  label: "Daily study",
  hint: "After five days without it, a caster begins to forget spells.",
  rule: "MS12",
  default: "assumed",
  choices: [
    { value: "assumed", label: "Assumed, for anyone with the spellbook" },
    { value: "tracked", label: "Tracked: each day needs a review" },
  ],
};

export const OPTIONS: Option[] = [INT_CHECK_AFTER_STRAIN, RESTART_HOURS, DAILY_STUDY];
