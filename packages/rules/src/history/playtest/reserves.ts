import { sumOf } from "../../engine/dice/dice";
import { bookOf } from "../../engine/system/access";
import type { HeldSpell, WantedSpell } from "../../engine/system/deeds";
import { NIGHT_HOURS, passNight } from "./day";
import { MANY_POOLS, shareOf, together } from "./gauges";
import type { Sandbox } from "./sandbox";

/** More than any caster has slots of one level. */
const SPARES_A_LEVEL = 12;

/** How much a caster has left, in terms that carry over to any system. */
export interface Reserves {
  /** Of what was prepared, or else of the main pool. */
  main: number;
  /** Of each pool, by its name. */
  pools: Record<string, number>;
}

/** Enough of the caster's own spells to fill every slot. */
export function sparesOf(sandbox: Sandbox): WantedSpell[] {
  const known = bookOf(sandbox.caster.actor).filter(({ status }) => status === "known");
  return [...new Set(known.map(({ level }) => level))].flatMap((level) => {
    const spells = known.filter((spell) => spell.level === level).map(({ name }) => ({ name, level }));
    return Array.from({ length: Math.ceil(SPARES_A_LEVEL / spells.length) }, () => spells)
      .flat()
      .slice(0, SPARES_A_LEVEL);
  });
}

function heldIn({ caster: { system, actor } }: Sandbox): HeldSpell[] {
  return system.preparing?.held?.(actor) ?? [];
}

/** What the caster holds or is free to prepare, as a share of what a full night lets them prepare. */
function heldShare(sandbox: Sandbox): number {
  const spares = sparesOf(sandbox);
  const levelsHeld = (): number => sumOf(heldIn(sandbox).map(({ level, count }) => level * count));
  sandbox.send({ type: "wake", characters: [sandbox.subject.character] });
  sandbox.getReady(spares);
  const now = levelsHeld();
  const emptied = heldIn(sandbox).map(({ tally }) => [tally, 0]);
  sandbox.send({ type: "adjust", ...sandbox.subject, tallies: Object.fromEntries(emptied) });
  passNight(sandbox, NIGHT_HOURS.fullNight, spares);
  return now < levelsHeld() ? now / levelsHeld() : 1;
}

/** It may play on at the sandbox to find out. */
export function reservesOf(sandbox: Sandbox): Reserves {
  const { system, actor } = sandbox.caster;
  const rules = system.pools(actor);
  const lasting = Object.entries(actor.state.pools).filter(([name, { max }]) => max > 0 && !rules[name]?.fleeting);
  const falling = lasting.filter(([name]) => !rules[name]?.rises).map(([, pool]) => pool);
  const main = falling.length >= MANY_POOLS ? together(falling) : falling[0];
  // Where spells are prepared, an empty pool may only mean that every place is filled.
  const prepared = system.preparing && (system.preparing.unspent?.(actor) ?? heldShare(sandbox));
  return {
    main: prepared ?? (main ? shareOf(main) : 1),
    pools: Object.fromEntries(lasting.map(([name, pool]) => [name, shareOf(pool)])),
  };
}

/** As many of each level as a share of the slots would hold. */
function withinShare(wanted: WantedSpell[], slots: number[] | undefined, share: number): WantedSpell[] {
  if (!slots || share === 1) return wanted;
  const room = slots.map((count) => Math.round(count * share));
  return wanted.filter(({ level }) => {
    const left = room[level - 1] ?? 0;
    room[level - 1] = left - 1;
    return left > 0;
  });
}

/** A system without `slots` shows its room only by being filled. All but the share is then taken as cast. */
function keepShare(sandbox: Sandbox, wanted: WantedSpell[], share: number): void {
  const held = heldIn(sandbox);
  if (held.length === 0 || share === 1) return;
  const slots: number[] = [];
  for (const { level, count } of held) slots[level - 1] = (slots[level - 1] ?? 0) + count;
  const inOrder = held
    .flatMap(({ name, count }) => wanted.filter((spell) => spell.name === name).slice(0, count))
    .sort((one, other) => wanted.indexOf(one) - wanted.indexOf(other));
  const kept = withinShare(inOrder, slots, share);
  const tallies = held.map(({ name, tally }) => [tally, kept.filter((spell) => spell.name === name).length]);
  sandbox.send({ type: "adjust", ...sandbox.subject, tallies: Object.fromEntries(tallies) });
}

/** Each pool takes the share of its namesake. One without a namesake takes the main share, if it starts full. */
function sharePools(sandbox: Sandbox, reserves: Reserves): void {
  const { system, actor } = sandbox.caster;
  const rules = system.pools(actor);
  const pools = Object.entries(actor.state.pools).flatMap(([name, { now, max }]) => {
    const share = reserves.pools[name] ?? (now === max && !rules[name]?.rises ? reserves.main : undefined);
    return share === undefined ? [] : [[name, Math.round(max * share)]];
  });
  if (pools.length > 0) sandbox.send({ type: "adjust", ...sandbox.subject, pools: Object.fromEntries(pools) });
}

/** Gets a new caster ready, and leaves them these shares of their slots and pools. */
export function startWith(sandbox: Sandbox, reserves: Reserves, wanted: WantedSpell[]): void {
  const { system, actor } = sandbox.caster;
  sandbox.getReady(withinShare(wanted, system.slots?.(actor).slots, reserves.main));
  keepShare(sandbox, wanted, reserves.main);
  sharePools(sandbox, reserves);
}
