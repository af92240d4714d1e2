import type { Caster } from "../../caster";
import { sumOf } from "../../dice/dice";
import { EDITION } from "../../options";
import { plus, startingFrom } from "../../reckoning";
import { bookField, SCHOOL_FIELD } from "../../spells/fields";
import { LEARN_FORM, plainLearning } from "../../spells/plain-learning";
import type { MagicSystem, PoolRule } from "../../system";
import { casting, facts, type Noted, nextChance } from "./casting";
import { COSTS, FIGURE_ROWS, FIGURES, MISCASTS, SLOTS, WAGER } from "./tables";

function slotsOf(wizard: Caster): number[] {
  return wizard.numbers(SLOTS[wizard.option(EDITION)], wizard.level);
}

/** MC1: 10, and a point for each slot that the wizard's table would give. */
function pools(wizard: Caster): Record<string, PoolRule> {
  const basis = { rule: "MC1" };
  const base = startingFrom(wizard.number(FIGURES, FIGURE_ROWS.mana), "Every wizard", basis);
  return { mana: { max: plus(base, sumOf(slotsOf(wizard)), `The slots of level ${wizard.level}`, basis) } };
}

export const manaCheck: MagicSystem<null, Noted> = {
  id: "mana-check",
  name: "Mana check",
  author: "A house system of 2012",
  summary: "Add your mana to a d20 to cast any known spell. Each success makes the next one harder.",
  classes: { wizard: { abilities: ["int"], fields: [SCHOOL_FIELD, bookField("wizard")] } },
  options: [WAGER],
  grids: [FIGURES, SLOTS["2e"], SLOTS.bx, COSTS, MISCASTS],
  memory: { initial: null, facts, evolve: (memory) => memory },
  pools,
  highestLevel: (wizard) => slotsOf(wizard).findLastIndex((count) => count > 0) + 1,
  casting,
  studies: { learn: plainLearning() },
  nightFilled(wizard, firstToday) {
    if (firstToday) wizard.restore("mana", Infinity, "a full night");
  },
  widgets: (wizard) => ({
    mana: { kind: "beads", pool: "mana", label: "Mana", tone: "mana" },
    chance: nextChance(wizard),
  }),
  forms: () => [LEARN_FORM],
};
