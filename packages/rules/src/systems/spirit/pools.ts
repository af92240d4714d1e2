import type { Ability } from "@dweomer/events";
import type { PoolRule } from "../../engine/system/system";
import { atLeast, plus, startingFrom } from "../../engine/text/working";
import type { Adept } from "./memory";
import { SCROLL_LEVELS, SPIRIT } from "./tables";

/** What sets the two classes apart. `column` is theirs in the tables by level. */
interface Calling {
  ability: Ability;
  scrolls: string;
  column: number;
}

export function callingOf({ as }: Adept): Calling {
  return as === "mystic"
    ? { ability: "wis", scrolls: "mystical", column: 1 }
    : { ability: "int", scrolls: "arcane", column: 0 };
}

/** SR1: spirit goes by level, less what conversions took. */
export function pools(adept: Adept): Record<string, PoolRule> {
  const { level, as, memory } = adept;
  const figure = adept.number(SPIRIT, level, callingOf(adept).column);
  const byLevel = startingFrom(figure, `A level ${level} ${as} has`, { rule: "SR1", ruling: true });
  const left = plus(byLevel, -memory.converted, "Given up for cantrips", { rule: "SR6" });
  return { spirit: { max: atLeast(left, 0, "Never less than nothing", { rule: "C10" }) } };
}

export function highestLevel(adept: Adept): number {
  return adept.number(SCROLL_LEVELS, adept.level, callingOf(adept).column);
}
