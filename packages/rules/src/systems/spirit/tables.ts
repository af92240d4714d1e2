import { LIMITS } from "@dweomer/events";
import { bxAbilityModifier, bxSlotsCleric, bxSlotsMagicUser } from "../../data/tables.json";
import { numberColumn, type RuleTable } from "../../engine/rulebook/rule-table";

export const SPIRIT: RuleTable = {
  id: "spirit.spirit",
  title: "Spirit by level",
  rule: "SR1",
  hint: "These figures are ours: the author's class tables were not available.",
  rowHead: "Level",
  columns: [numberColumn("Wizard", 0, 1_000), numberColumn("Mystic", 0, 1_000)],
  cells: Array.from({ length: LIMITS.casterLevel }, (_, index) => [index + 3, index + 3]),
};

function highestWithSlot(row: { slots: number[] } | undefined): number {
  return row ? row.slots.findLastIndex((count) => count > 0) + 1 : 0;
}

export const SCROLL_LEVELS: RuleTable = {
  id: "spirit.scroll-levels",
  title: "Highest scroll level",
  rule: "SR1",
  rowHead: "Level",
  columns: [numberColumn("Wizard", 0, 9), numberColumn("Mystic", 0, 9)],
  cells: bxSlotsMagicUser.map((row, index) => [highestWithSlot(row), highestWithSlot(bxSlotsCleric[index])]),
};

export const MODIFIERS: RuleTable = {
  id: "spirit.modifiers",
  title: "Casting modifier",
  rule: "SR2",
  hint: "A wizard casts by Intelligence, and a mystic by Wisdom.",
  rowHead: "Score",
  first: 3,
  columns: [numberColumn("Modifier", -20, 20)],
  cells: bxAbilityModifier.flatMap(({ scoreFrom, scoreTo, modifier }) =>
    Array.from({ length: scoreTo - scoreFrom + 1 }, () => [modifier]),
  ),
};

export const COST_ROWS = { cantrip: 1, scroll: 2 } as const;

export const COSTS: RuleTable = {
  id: "spirit.costs",
  title: "Spirit cost",
  rule: "SR2, SR4",
  rowHead: "Casting",
  rows: ["Cantrip", "Scroll"],
  columns: [numberColumn("Spirit", 0, 100)],
  cells: [[1], [1]],
};

export const WORK_ROWS = { copy: 1, convert: 2, imbue: 3 } as const;

export const WORKS: RuleTable = {
  id: "spirit.works",
  title: "Scroll work",
  rule: "SR5, SR6, SR7",
  hint: "An item takes its days once for each daily charge.",
  rowHead: "Work",
  rows: ["Copying", "Converting", "Making an item"],
  columns: [numberColumn("Days a spell level", 0, 100), numberColumn("Coins a spell level", 0, 100_000)],
  cells: [
    [2, 200],
    [7, 500],
    [3, 300],
  ],
};

export const HIGHEST_TARGET = 40;

export const TARGETS: RuleTable = {
  id: "spirit.targets",
  title: "Target of a converted spell",
  rule: "SR6",
  rowHead: "Spell level",
  first: 0,
  columns: [numberColumn("Target", 1, HIGHEST_TARGET)],
  cells: Array.from({ length: 10 }, (_, level) => [8 + level]),
};
