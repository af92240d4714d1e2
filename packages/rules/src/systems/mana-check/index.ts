import { sumOf } from "../../engine/dice/dice";
import { EDITION } from "../../engine/rulebook/options";
import type { Caster } from "../../engine/system/caster";
import type { MagicSystem, PoolRule } from "../../engine/system/system";
import { plus, startingFrom } from "../../engine/text/working";
import { plainWizard } from "../common/classes";
import { dawnDue, refillForNight } from "../common/daily-refill";
import { learnForm, plainLearning } from "../common/plain-learning";
import type { CastFields } from "./casting";
import { castFields, casting, nextChance } from "./casting";
import type { Memory, Noted } from "./memory";
import { evolve, facts } from "./memory";
import { COSTS, FIGURE_ROWS, FIGURES, MISCASTS, SLOTS, WAGER } from "./tables";

function slotsOf(wizard: Caster): number[] {
  return wizard.numbers(SLOTS[wizard.option(EDITION)], wizard.level);
}

/** MC1: 10, and a point for each slot that the wizard's table would give. */
function pools(wizard: Caster): Record<string, PoolRule> {
  const basis = { rule: "MC1" };
  const base = startingFrom(wizard.number(FIGURES, FIGURE_ROWS.mana), "Every wizard starts with", basis);
  return { mana: { max: plus(base, sumOf(slotsOf(wizard)), `The slots of level ${wizard.level}`, basis) } };
}

export const manaCheck: MagicSystem<Memory, Noted, CastFields> = {
  id: "mana-check",
  name: "Mana check",
  author: "A house system of 2012",
  summary: "Add your mana to a d20 to cast any known spell. Each success makes the next one harder.",
  classes: { wizard: plainWizard("int") },
  options: [WAGER],
  ruleTables: [FIGURES, SLOTS["2e"], SLOTS.bx, COSTS, MISCASTS],
  castFields,
  memory: { initial: null, facts, evolve },
  pools,
  highestLevel: (wizard) => slotsOf(wizard).findLastIndex((count) => count > 0) + 1,
  casting,
  studies: { learn: plainLearning() },
  dues: (wizard, since) => [dawnDue(wizard, "mana", since)],
  nightFilled: (wizard, firstToday) => refillForNight(wizard, "mana", firstToday),
  widgets: (wizard) => ({
    mana: { kind: "beads", pool: "mana", label: "Mana", tone: "mana" },
    chance: nextChance(wizard),
  }),
  forms: (wizard) => [learnForm(wizard)],
};
