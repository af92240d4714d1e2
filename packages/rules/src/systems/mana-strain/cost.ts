import type { SpellFigures, Working } from "@dweomer/events";
import { ordinal } from "@dweomer/events";
import { inSchool } from "../../engine/rulebook/schools";
import { atLeast, startingFrom } from "../../engine/text/working";
import { withCharms } from "./charms";
import type { Mage } from "./memory";
import { BARD_STRAIN, COST, WIZARD_STRAIN } from "./tables";

export interface Cost {
  /** The spell's level, as this system counts it. */
  level: number;
  mana: Working;
  strain: Working;
  /** MS5: what the activation and the focus take together, and what an interruption loses. */
  committed: number;
}

export function strainRow(mage: Mage): number[] {
  return mage.numbers(mage.as === "bard" ? BARD_STRAIN : WIZARD_STRAIN, mage.level);
}

function manaCost(mage: Mage, spell: SpellFigures, level: number): Working {
  const own = inSchool(mage.state.school, spell);
  const what = level === 0 ? `${spell.name} counts as level 0. Such a spell` : `A ${ordinal(level)}-level spell`;
  const basis = { rule: "MS3", ruling: level === 0 || undefined };
  const listed = startingFrom(
    mage.number(COST, level, own ? 1 : 0),
    `${what}${own ? " in the school" : ""} costs`,
    basis,
  );
  const charmed = withCharms(listed, mage, "schoolCost", (item) => inSchool(String(item.traits?.school), spell));
  const floor = Math.min(listed.value, 1 + 2 * level);
  return atLeast(charmed, floor, "An item never takes it below 1 + twice its level", { rule: "MS16", ruling: true });
}

function strainCost(mage: Mage, level: number): Working {
  if (level === 0) return startingFrom(0, "Its strain is", { rule: "MS3", ruling: true });
  const row = strainRow(mage);
  // Only a forced casting reaches past the end of the row.
  const strain = row[level - 1] ?? row.at(-1) ?? 0;
  return startingFrom(strain, `Its strain for a level ${mage.level} ${mage.as} is`, { rule: "MS4" });
}

export function costOf(mage: Mage, spell: SpellFigures): Cost {
  const level = spell.name === "Cantrip" ? 0 : spell.level;
  const mana = manaCost(mage, spell, level);
  return { level, mana, strain: strainCost(mage, level), committed: Math.min(1 + 2 * level, mana.value) };
}
