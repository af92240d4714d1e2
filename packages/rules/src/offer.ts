import type { Caster } from "./caster";
import { CHARGED_CASTING } from "./items/spell-items";
import type { Attempt } from "./state";
import type { CastingRules, Offer } from "./system";

export function castingRulesOf({ system }: Caster, { scroll }: Attempt): CastingRules {
  return scroll === undefined ? system.casting : (system.itemCasting ?? CHARGED_CASTING);
}

/** What an attempt would cost and risk. The spell list shows it and the decision obeys it, so the two always agree. */
export function offerFor(caster: Caster, attempt: Attempt): Offer {
  return castingRulesOf(caster, attempt).offer(caster, attempt);
}
