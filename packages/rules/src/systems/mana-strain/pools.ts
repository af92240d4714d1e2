import type { Working } from "@dweomer/events";
import type { PoolRule } from "../../engine/system/system";
import { counted } from "../../engine/text/words";
import { atLeast, plus, startingFrom } from "../../engine/text/working";
import { withCharms } from "./charms";
import type { Mage } from "./memory";
import { INTELLIGENCE, MANA } from "./tables";

const BONUS_LEVELS = 10;

function maxMana(mage: Mage): Working {
  const { as, level, abilities } = mage;
  const basis = { rule: "MS1" };
  const each = mage.number(INTELLIGENCE, abilities.int);
  const levels = Math.min(level, BONUS_LEVELS);
  const byLevel = startingFrom(mage.number(MANA, level, as === "bard" ? 1 : 0), `A level ${level} ${as} has`, basis);
  return plus(
    byLevel,
    each * levels,
    `Intelligence ${abilities.int} adds ${each} for ${counted(levels, "level")}`,
    basis,
  );
}

function maxStrain({ as, level, abilities: { con } }: Mage): Working {
  const basis = { rule: "MS2" };
  const body = startingFrom(Math.ceil(con / 2), `Half of Constitution ${con}, rounded up, is`, basis);
  if (as === "bard")
    return plus(body, Math.max(0, Math.floor((level - 2) / 2)), "Half of the levels past the 2nd", basis);
  return plus(body, level - 1, "One for each level past the 1st", basis);
}

export function pools(mage: Mage): Record<string, PoolRule> {
  const charmed = (max: Working, power: "mana" | "strain"): PoolRule => ({
    max: atLeast(withCharms(max, mage, power), 0, "A max is never below", { rule: "MS16" }),
  });
  return { mana: charmed(maxMana(mage), "mana"), strain: charmed(maxStrain(mage), "strain") };
}
