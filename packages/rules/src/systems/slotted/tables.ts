import type { CasterClass } from "@dweomer/events";
import {
  bxSlotsCleric,
  bxSlotsMagicUser,
  slotsBard,
  slotsPaladin,
  slotsPriest,
  slotsRanger,
  slotsWizard,
} from "../../data/tables.json";
import type { Edition } from "../../engine/rulebook/options";
import { numberColumn, type RuleTable, spellLevelColumns } from "../../engine/rulebook/rule-table";

const BOTH_SYSTEMS = "Casters with blanks use this table too.";

function slotTable(id: string, whose: string, rows: { slots: number[] }[]): RuleTable {
  const cells = rows.map(({ slots }) => slots);
  const columns = spellLevelColumns(Math.max(...cells.map((row) => row.length)), 20);
  return {
    id: `slots.${id}`,
    title: `${whose} slots`,
    rule: "BL1",
    hint: BOTH_SYSTEMS,
    rowHead: "Level",
    columns,
    cells,
  };
}

const SECOND_EDITION = {
  wizard: slotTable("wizard", "A wizard's", slotsWizard),
  bard: slotTable("bard", "A bard's", slotsBard),
  priest: slotTable("priest", "A priest's", slotsPriest),
  paladin: slotTable("paladin", "A paladin's", slotsPaladin),
  ranger: slotTable("ranger", "A ranger's", slotsRanger),
};

const BX = {
  wizard: slotTable("bx-wizard", "A B/X wizard's", bxSlotsMagicUser),
  priest: slotTable("bx-priest", "A B/X priest's", bxSlotsCleric),
};

/** C1: the edition picks the wizard's and the priest's table. The other classes have only one. */
export const SLOT_TABLES: Record<Edition, Partial<Record<CasterClass, RuleTable>>> = {
  "2e": SECOND_EDITION,
  bx: { ...SECOND_EDITION, ...BX },
};

export const PREPARING: RuleTable = {
  id: "slots.preparing",
  title: "Preparing",
  rule: "BL3",
  hint: BOTH_SYSTEMS,
  rowHead: "For",
  rows: ["each spell level"],
  columns: [numberColumn("Minutes", 0, 600)],
  cells: [[10]],
};

/** Both systems read these, and `slots` lists them. */
export const SHARED_TABLES: RuleTable[] = [...Object.values(SECOND_EDITION), ...Object.values(BX), PREPARING];
