import type { PoolWidget, Widget } from "@dweomer/events";
import { offerOfWay, wayChoices } from "../../audience/views/ways";
import { sumOf } from "../../engine/dice/dice";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Pool } from "../../engine/state/character";
import { bookOf, highestLevelOf } from "../../engine/system/access";

/** How full each of a caster's reserves is, from 0 to 1, by its label. The main one is first. */
export type Gauges = [label: string, share: number][];

/** Pricing a priest's whole list at every point of a curve would take longer than playing the session. */
const MOST_SPELLS_PRICED = 24;

export function shareOf({ now, max }: Pool): number {
  return max > 0 ? Math.min(1, Math.max(0, now / max)) : 0;
}

/** With this many pools, such as one for each spell level, no one of them is the main one. */
export const MANY_POOLS = 3;

export function together(pools: Pool[]): Pool {
  return { now: sumOf(pools.map(({ now }) => now)), max: sumOf(pools.map(({ max }) => max)) };
}

function isPool(widget: Widget): widget is PoolWidget {
  return "pool" in widget;
}

/** For a system whose limit is neither a pool nor a rack of slots: the share of the caster's spells that could be cast now. */
function openSpells(caster: CasterRef): number {
  const highest = highestLevelOf(caster.actor);
  const known = bookOf(caster.actor).filter(({ status, level }) => status === "known" && level <= highest);
  const spells = known.slice(-MOST_SPELLS_PRICED);
  const open = spells.filter((spell) =>
    Object.values(wayChoices(caster, spell)).some((way) => !offerOfWay(caster, spell, way).barred),
  );
  return shareOf({ now: open.length, max: spells.length });
}

export function gaugesOf(caster: CasterRef): Gauges {
  const { system, actor } = caster;
  const widgets = Object.values(system.widgets(actor));
  const drawn = widgets.filter(isPool);
  const gauges: Gauges = drawn.map(({ label, pool }) => [label, shareOf(actor.pool(pool))]);
  const falling = drawn.filter(({ rises }) => !rises).map(({ pool }) => actor.pool(pool));
  if (falling.length >= MANY_POOLS) gauges.unshift(["All pools", shareOf(together(falling))]);
  const rack = widgets.find((widget) => widget.kind === "rack");
  if (!rack) return gauges.length > 0 && !system.preparing ? gauges : [["Spells open", openSpells(caster)], ...gauges];
  const rows = Object.entries(rack.levels);
  const now = sumOf(rows.map(([level, { spells, blanks }]) => Number(level) * (spells.length + blanks)));
  const max = sumOf(rows.map(([level, { slots }]) => Number(level) * slots));
  return [["Slots", shareOf({ now, max })], ...gauges];
}
