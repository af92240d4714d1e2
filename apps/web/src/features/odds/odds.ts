import type { Forecast, Outcome } from "@dweomer/events";

/** The figures that a player weighs before a risky casting. */
export interface Odds {
  works: number;
  unconscious: number;
  dead: number;
  /** Of the outcomes that burn hit points: their chance, and the least and most that they burn. */
  burn?: { chance: number; least: number; most: number };
}

function chanceOf(outcomes: Outcome[]): number {
  return outcomes.reduce((sum, { chance }) => sum + chance, 0);
}

export function oddsOf({ outcomes }: Forecast): Odds {
  const burning = outcomes.filter(({ price }) => price.hp);
  const burns = burning.map(({ price }) => price.hp ?? 0);
  return {
    works: chanceOf(outcomes.filter(({ works }) => works)),
    unconscious: chanceOf(outcomes.filter(({ fate }) => fate === "unconscious")),
    dead: chanceOf(outcomes.filter(({ fate }) => fate === "dead")),
    ...(burns.length > 0 && {
      burn: { chance: chanceOf(burning), least: Math.min(...burns), most: Math.max(...burns) },
    }),
  };
}

/** Sums of chances carry this much floating-point dust. */
const DUST = 1e-9;

/** A whole percentage, without its sign. Rounding never calls a thing certain or impossible when it is not. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  if (rounded === 100 && chance < 1 - DUST) return ">99";
  return String(rounded);
}

/** "90% it works · 21% unconscious" */
export function oddsText({ works, unconscious, dead }: Odds): string {
  const parts = [`${percent(works)}% it works`];
  if (unconscious > 0) parts.push(`${percent(unconscious)}% unconscious`);
  if (dead > 0) parts.push(`${percent(dead)}% death`);
  return parts.join(" · ");
}
