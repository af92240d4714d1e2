import { bxSlotsMagicUser, slotsWizard } from "../../data/tables.json";
import type { Edition, Option } from "../../engine/rulebook/options";
import { numberColumn, type RuleTable, spellLevelColumns } from "../../engine/rulebook/rule-table";

function slotTable(id: string, edition: string, levels: number, rows: { slots: number[] }[]): RuleTable {
  return {
    id: `mana-check.${id}`,
    title: `Slots that count as mana (${edition})`,
    rule: "MC1",
    hint: "Each slot is a point of mana. The highest level with a slot is the highest that can be cast.",
    rowHead: "Level",
    columns: spellLevelColumns(levels, 20),
    cells: rows.map(({ slots }) => slots),
  };
}

export const SLOTS: Record<Edition, RuleTable> = {
  "2e": slotTable("slots-2e", "2e", 9, slotsWizard),
  bx: slotTable("slots-bx", "B/X", 6, bxSlotsMagicUser),
};

export const FIGURE_ROWS = { mana: 1, target: 2 } as const;

export const FIGURES: RuleTable = {
  id: "mana-check.figures",
  title: "Mana and the check",
  rule: "MC1, MC2",
  rowHead: "Figure",
  rows: ["Mana before slots", "Total that the check must reach"],
  columns: [numberColumn("Value", 0, 100)],
  cells: [[10], [20]],
};

export const COSTS: RuleTable = {
  id: "mana-check.costs",
  title: "Mana cost",
  rule: "MC3",
  rowHead: "Spell level",
  first: 0,
  columns: [numberColumn("Mana", 0, 100)],
  cells: Array.from({ length: 10 }, (_, level) => [level]),
};

export const MISCASTS: RuleTable = {
  id: "mana-check.miscasts",
  title: "Miscasts",
  rule: "MC2",
  hint: "Read on a natural 1. These are ours.",
  rowHead: "d20",
  columns: [{ kind: "text", label: "What happens" }],
  cells: [
    "The spell bites the hand that casts it. Take 1 damage for each of its levels.",
    "It arrives 1d4 rounds late, exactly where it was aimed, whoever is standing there by then.",
    "It picks its own target, at random, from everyone in range.",
    "A thunderclap, and nothing else. Everyone within 20 feet is deaf for a turn, and everyone beyond is curious.",
    "The spell sulks at the back of your mind, and will not be cast again for an hour.",
    "You and the nearest creature change places, each keeping the other's pose.",
    "Down is up, for you alone, for one round. Look at the ceiling and hope that it is low.",
    "The words come out as moths. They fill 10 feet around you like fog for 1d4 rounds.",
    "A perfect model of the spell, one inch high, goes off in your palm.",
    "Your spellbook reads itself aloud for a turn, and remarks on your handwriting.",
    "All iron within 10 feet leaps towards you. Save, or take 1d4 damage and fall over.",
    "Every liquid that you carry freezes solid for an hour.",
    "You age forty years in a breath. They wear off at ten an hour, but the beard stays.",
    "Your bones shine green through your skin until dawn. You cannot hide in the dark.",
    "You vanish for 1d4 rounds, and come back wet, holding somebody else's hat.",
    "The floor within 10 feet turns as slick as soap. Anyone who runs on it saves or falls.",
    "Every door within 60 feet that is not locked swings open, and every open one slams.",
    "You and your nearest ally have each other's voices until one of you sleeps.",
    "An imp appears with a bill for the wasted magic, and heckles until paid 10 coins a spell level.",
    "The spell gets loose and goes to live nearby. It will turn up again when the DM pleases.",
  ].map((miscast) => [miscast]),
};

export const WAGER: Option<boolean> = {
  name: "wager",
  label: "Wager mana on each spell",
  hint: "The wizard adds a stake to the check in place of all their mana, and spends the stake if the spell works.",
  rule: "MC4",
  default: false,
};
