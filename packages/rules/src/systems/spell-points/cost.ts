import type { Rungs, SpellFigures, Working } from "@dweomer/events";
import { ordinal } from "@dweomer/events";
import { counted } from "../../engine/text/words";
import { becoming, plus, startingFrom, times } from "../../engine/text/working";
import { doublingsOf, type Wizard } from "./memory";
import { MANA_ZONE } from "./options";
import { COST } from "./tables";

/** Only a forced casting gets this far. Doubling without end would outgrow exact numbers. */
export const MOST_DOUBLINGS = 30;

/** SP2: the spell's level, doubled for each release since it was memorised; then armour; then the zone. */
export function costOf(
  wizard: Wizard,
  { name, level }: SpellFigures,
  doublings: number = doublingsOf(wizard, name),
): Working {
  const [basis, inOurOrder] = [{ rule: "SP2" }, { rule: "SP2", ruling: true }];
  const plain = startingFrom(wizard.number(COST, level), `A ${ordinal(level)}-level spell costs`, basis);
  const doubled = times(plain, 2 ** doublings, `Cast ${counted(doublings, "time")} since it was memorised`, basis);
  const cost = plus(doubled, wizard.armour, "Armour", inOurOrder);
  switch (wizard.option(MANA_ZONE)) {
    case "low":
      return times(cost, 2, "Mana is low here", inOurOrder);
    case "high":
      return becoming(
        cost,
        Math.ceil(cost.value / 2),
        `Mana is high here: half of ${cost.value}, rounded up, is`,
        inOurOrder,
      );
    case "normal":
      return cost;
  }
}

/** The two prices on each side of today's, all in today's armour and zone. */
export function rungsOf(wizard: Wizard, spell: SpellFigures): Rungs {
  const doublings = doublingsOf(wizard, spell.name);
  const at = (more: number): number => costOf(wizard, spell, Math.min(doublings + more, MOST_DOUBLINGS)).value;
  return { was: [-2, -1].filter((more) => doublings + more >= 0).map(at), now: at(0), next: [1, 2].map(at) };
}
