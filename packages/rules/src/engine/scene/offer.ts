import { type Burns, burnsText, capitalised, type Manner, type SpellFigures } from "@dweomer/events";
import { without } from "../state/records";
import type { Caster } from "../system/caster";
import { castingLevelOf } from "../system/casting-level";
import type { Attempt, CastingRules, Offer, Shown } from "../system/casting-rules";
import { shortOfCoins } from "../system/coins";
import { CHARGED_CASTING } from "../system/spell-items";
import type { MagicSystem } from "../system/system";
import { isFatal } from "../system/wounding";
import { total } from "../text/price";
import type { CasterRef } from "./caster-ref";
import type { Scene } from "./scene";
import { spend, WORK } from "./work";

/** A casting, or the start of one, as its system sees it. */
export function attemptOf(scene: Scene, caster: CasterRef, casting: Manner & { spell: SpellFigures }): Attempt {
  const { targets, target = targets?.length === 1 ? targets[0] : undefined } = casting;
  const fields = targets ? without(casting, "targets") : casting;
  return { ...fields, target: target === undefined ? undefined : scene.target(caster, target) };
}

export function castingRulesOf(system: MagicSystem, { scroll }: Pick<Manner, "scroll">): CastingRules {
  return scroll === undefined ? system.casting : (system.itemCasting ?? CHARGED_CASTING);
}

/** The level at which a casting's dice and duration are worked out. */
export function levelCastAt({ system, actor }: CasterRef, attempt: Attempt): number {
  return castingRulesOf(system, attempt).castingLevel?.(attempt, actor) ?? castingLevelOf(actor);
}

/** What an attempt would cost and risk. The spell list shows it and the decision obeys it, so the two always agree. */
export function offerFor({ system, actor }: CasterRef, attempt: Attempt, shown?: Shown): Offer {
  spend(WORK.price);
  const own = castingRulesOf(system, attempt).offer(actor, attempt, shown);
  const offer = own.burns ? { ...own, risk: burningRisk(actor, own.burns, own.risk) } : own;
  // C13: whoever made a scroll or wand has paid for its components already.
  const coins = attempt.scroll === undefined ? actor.componentCost(attempt.spell) : 0;
  const priced = coins ? withComponents(offer, coins) : offer;
  const short = priced.price.coins ? shortOfCoins(actor, priced.price.coins - actor.paid("coins")) : undefined;
  return short ? { ...priced, barred: priced.barred ?? short } : priced;
}

/** "1 short of strain, and burns 3–27 hit points, which can kill" */
function burningRisk(caster: Caster, burns: Burns, besides: string | undefined): string {
  const burning = `burns ${burnsText(burns)}${isFatal(caster, burns.most) ? ", which can kill" : ""}`;
  return besides ? `${besides}, and ${burning}` : capitalised(burning);
}

function withComponents(offer: Offer, coins: number): Offer {
  return {
    ...offer,
    price: total(offer.price, { coins }),
    steps: [...offer.steps, { text: `Costly components, in coins: ${coins}`, rule: "C13" }],
    phases: { ...offer.phases, release: total(offer.phases.release, { coins }) },
  };
}
