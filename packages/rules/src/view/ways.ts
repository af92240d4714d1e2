import type { Field, Item, Price, Refused, SpellFigures, Way } from "@dweomer/events";
import type { Caster } from "../caster";
import { offerFor } from "../offer";
import { total } from "../price";
import { listedFor } from "../spells/catalogue";
import { isCure } from "../spells/cures";
import type { Attempt } from "../state";

type Approach = Pick<Way, "label" | "intent" | "asks">;

/** Most of a priest's ways cost nothing. Sharing one price saves the memory, and the comparing. */
const FREE: Price = {};

const TARGET: Field = { kind: "character", path: ["target"], label: "Heal", optional: true };
const REVERSED: Field = { kind: "toggle", path: ["reversed"], label: "Reversed", optional: true };

/** A way's own questions, and what the rules of every system ask of a spell unless that way has settled it. */
function asksOf(caster: Caster, spell: SpellFigures, { intent, asks = [] }: Approach): Field[] | undefined {
  const all = [...asks];
  if (!intent?.reversed && isCure(spell)) all.push(TARGET);
  if (intent?.reversed === undefined && listedFor(caster, spell.name)?.reversible) all.push(REVERSED);
  return all.length > 0 ? all : undefined;
}

export function attemptOf(spell: SpellFigures, { intent }: Approach): Attempt {
  return Object.assign({}, intent, { spell });
}

function wayOf(caster: Caster, spell: SpellFigures, approach: Approach, outOfReach?: Refused): Way {
  const { price, note, risk, chancy, barred } = offerFor(caster, attemptOf(spell, approach));
  const refused = outOfReach ?? barred;
  return {
    label: approach.label,
    intent: approach.intent,
    price: Object.values(price).some(Boolean) ? total(price) : FREE,
    note,
    barred: refused?.refusal.message,
    risk: refused ? undefined : risk,
    chancy: (!refused && chancy) || undefined,
    asks: asksOf(caster, spell, approach),
  };
}

export function approachesTo(caster: Caster, spell: SpellFigures): Record<string, Approach> {
  return caster.system.casting.ways?.(caster, spell) ?? { cast: {} };
}

export function spellWays(caster: Caster, spell: SpellFigures, outOfReach?: Refused): Record<string, Way> {
  const ways: Record<string, Way> = {};
  for (const [key, approach] of Object.entries(approachesTo(caster, spell)))
    ways[key] = wayOf(caster, spell, approach, outOfReach);
  return ways;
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
