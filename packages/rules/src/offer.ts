import type { Caster } from "./caster";
import { shortOfCoins } from "./decide/coins";
import { CHARGED_CASTING } from "./items/spell-items";
import { total } from "./price";
import type { Attempt } from "./state";
import type { CastingRules, Offer } from "./system";

export function castingRulesOf({ system }: Caster, { scroll }: Attempt): CastingRules {
  return scroll === undefined ? system.casting : (system.itemCasting ?? CHARGED_CASTING);
}

/** What an attempt would cost and risk. The spell list shows it and the decision obeys it, so the two always agree. */
export function offerFor(caster: Caster, attempt: Attempt): Offer {
  const offer = castingRulesOf(caster, attempt).offer(caster, attempt);
  // C13: whoever made a scroll or wand has paid for its components already.
  const coins = attempt.scroll === undefined ? caster.game.spellPrices[attempt.spell.name] : undefined;
  const priced = coins ? withComponents(offer, coins) : offer;
  const short = priced.price.coins
    ? shortOfCoins(caster.character, priced.price.coins - caster.paid("coins"))
    : undefined;
  return short ? { ...priced, barred: priced.barred ?? short } : priced;
}

function withComponents(offer: Offer, coins: number): Offer {
  return {
    ...offer,
    price: total(offer.price, { coins }),
    steps: [...offer.steps, { text: `Costly components, in coins: ${coins}`, rule: "C13" }],
    phases: { ...offer.phases, release: total(offer.phases.release, { coins }) },
  };
}
