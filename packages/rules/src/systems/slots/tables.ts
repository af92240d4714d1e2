import { wisdom } from "../../data/tables.json";
import type { Option } from "../../engine/rulebook/options";
import { numberColumn, type RuleTable, spellLevelColumns } from "../../engine/rulebook/rule-table";

export const WISDOM: RuleTable = {
  id: "slots.wisdom",
  title: "A 2e priest's bonus slots",
  rule: "BL1",
  rowHead: "Wisdom",
  columns: spellLevelColumns(7, 20),
  cells: wisdom.map((row) => row.bonusSpells),
};

export const RITUAL_PRICE: RuleTable = {
  id: "slots.rituals",
  title: "Rituals",
  rule: "BL7",
  rowHead: "For",
  rows: ["a ritual"],
  columns: [numberColumn("Minutes", 0, 1_440), numberColumn("Coins a spell level", 0, 100_000)],
  cells: [[10, 10]],
};

export const RITUALS: Option<boolean> = {
  name: "rituals",
  label: "Rituals",
  hint: "A wizard can cast any known spell without a slot, slowly and for coins.",
  rule: "BL7",
  default: false,
};
