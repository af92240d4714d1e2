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
import { type Grid, numberColumn, spellLevelColumns } from "../../grid";
import type { Edition } from "../../options";

const BOTH_SYSTEMS = "Casters with blanks use this table too.";

function slotGrid(id: string, whose: string, rows: { slots: number[] }[]): Grid {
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
  wizard: slotGrid("wizard", "A wizard's", slotsWizard),
  bard: slotGrid("bard", "A bard's", slotsBard),
  priest: slotGrid("priest", "A priest's", slotsPriest),
  paladin: slotGrid("paladin", "A paladin's", slotsPaladin),
  ranger: slotGrid("ranger", "A ranger's", slotsRanger),
};

const BX = {
  wizard: slotGrid("bx-wizard", "A B/X wizard's", bxSlotsMagicUser),
  priest: slotGrid("bx-priest", "A B/X priest's", bxSlotsCleric),
};

/** C1: the edition picks the wizard's and the priest's table. The other classes have only one. */
export const SLOT_GRIDS: Record<Edition, Partial<Record<CasterClass, Grid>>> = {
  "2e": SECOND_EDITION,
  bx: { ...SECOND_EDITION, ...BX },
};

export const PREPARING: Grid = {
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
export const SHARED_GRIDS: Grid[] = [...Object.values(SECOND_EDITION), ...Object.values(BX), PREPARING];
