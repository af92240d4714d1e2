import type { Field, Item, SpellFigures, Way } from "@dweomer/events";
import type { Caster } from "../caster";
import { offerFor } from "../offer";
import { total } from "../price";
import { tooHigh } from "../spells/access";
import { listedFor } from "../spells/catalogue";
import { isCure } from "../spells/cures";
import type { Attempt } from "../state";

type Approach = Pick<Way, "label" | "intent" | "asks">;

const TARGET: Field = { kind: "character", path: ["target"], label: "Heal", optional: true };
const REVERSED: Field = { kind: "toggle", path: ["reversed"], label: "Reversed", optional: true };

/** What the rules of every system ask of a spell, unless the system's own way has settled it. */
function commonAsks(caster: Caster, spell: SpellFigures, { intent }: Approach): Field[] {
  const reversible = listedFor(caster, spell.name)?.reversible && intent?.reversed === undefined;
  return [...(isCure(spell) && !intent?.reversed ? [TARGET] : []), ...(reversible ? [REVERSED] : [])];
}

export function attemptOf(spell: SpellFigures, { intent }: Approach): Attempt {
  return { ...intent, spell };
}

function wayOf(caster: Caster, spell: SpellFigures, approach: Approach, reach?: string): Way {
  const { price, note, risk, chancy, barred } = offerFor(caster, attemptOf(spell, approach));
  const asks = [...(approach.asks ?? []), ...commonAsks(caster, spell, approach)];
  const refusal = reach ?? barred?.refusal.message;
  const terms = refusal ? { barred: refusal } : { risk, chancy: chancy || undefined };
  return { ...approach, price: total(price), note, ...terms, asks: asks.length > 0 ? asks : undefined };
}

export function approachesTo(caster: Caster, spell: SpellFigures): Record<string, Approach> {
  return caster.system.casting.ways?.(caster, spell) ?? { cast: {} };
}

export function spellWays(caster: Caster, spell: SpellFigures): Record<string, Way> {
  const reach = tooHigh(caster, spell)?.refusal.message;
  const approaches = Object.entries(approachesTo(caster, spell));
  return Object.fromEntries(approaches.map(([key, approach]) => [key, wayOf(caster, spell, approach, reach)]));
}

export function itemWays(casters: Caster[], { id, spell }: Item): Record<string, Way> | undefined {
  if (!spell) return undefined;
  return Object.fromEntries(
    casters.map((caster) => {
      const [usual] = Object.values(caster.system.itemCasting?.ways?.(caster, spell) ?? {});
      return [caster.as, wayOf(caster, spell, { ...usual, intent: { scroll: id } })];
    }),
  );
}
