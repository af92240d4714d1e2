import { type CasterClass, listed, ordinal, type Prose, type Refused, refuseField, unitText } from "@dweomer/events";
import type { CasterRef, Who } from "../../engine/scene/caster-ref";
import { castingRulesOf } from "../../engine/scene/offer";
import type { Scene } from "../../engine/scene/scene";
import type { BookSpell, Character, Pool } from "../../engine/state/character";
import { bookOf, findInBook, highestLevelOf } from "../../engine/system/access";
import type { MagicSystem } from "../../engine/system/system";
import { counted } from "../../engine/text/words";
import { poolWithId, resizePools } from "../casters/pools";

// What becomes of a caster whose rules change under them. Whatever they lose is said in the line, and so in its preview.

interface ClassChange {
  who: Who;
  to: CasterClass;
}

/** A caster just before their rules change. */
export interface Standing extends ClassChange {
  highestLevel: number;
  spells: BookSpell[];
  pools: Record<string, Pool>;
  /** The numbers that their system kept and that were not 0, by label. */
  tallies: { key: string; label: string }[];
}

/** The class that each caster in play will have, or else why one of these `users` would be left with none. */
export function classesAfter(
  { game }: Scene,
  system: MagicSystem,
  users: Character[],
  chosen: Record<CasterClass, CasterClass>,
): ClassChange[] | Refused {
  const changes: ClassChange[] = [];
  for (const { id, name, casters } of users) {
    const taken = new Set(Object.keys(casters));
    for (const as of Object.keys(casters).filter((each) => casters[each]?.system === system.id)) {
      const to = system.classes[as] ? as : (chosen[as] ?? as);
      const lacking = `${name} is a ${as}, and “${system.name}” would have no such class.`;
      if (game.retired[id] && !system.classes[as]) {
        return refuseField("system.classes", `${lacking} Bring them out of retirement first.`);
      }
      if (!system.classes[to]) {
        return refuseField(`classes.${as}`, `${lacking} Choose ${listed(Object.keys(system.classes), "or")} for them.`);
      }
      if (to !== as && taken.has(to)) return refuseField(`classes.${as}`, `${name} can be a ${to} only once.`);
      taken.add(to);
      if (game.characters[id]) changes.push({ who: { character: id, as }, to });
    }
  }
  return changes;
}

/** A casting was priced by rules that are going, so it is called off and what it has paid is given back. */
export function callOffCasting(scene: Scene, { who, system, actor }: CasterRef): void {
  const { casting } = scene.character(who.character);
  if (casting?.as !== who.as) return;
  for (const pool of Object.keys(actor.state.pools)) actor.settle(pool, 0, "the rules have changed");
  castingRulesOf(system, casting).refund?.(actor);
  scene.emit({ type: "cast.cancelled", character: who.character, spell: casting.spell.name });
}

export function standingOf({ who, system, actor }: CasterRef, to: CasterClass): Standing {
  const tallies = (system.tallies?.(actor) ?? []).filter(({ value, unused }) => value !== 0 && !unused);
  return { who, to, highestLevel: highestLevelOf(actor), spells: bookOf(actor), pools: actor.state.pools, tallies };
}

/** A study goes on if the new rules have it too. The old rules are asked for no steps, since they may be what is broken. */
export function leaveOldRules(scene: Scene, system: MagicSystem, { who, to }: ClassChange): Standing {
  const { character, as } = who;
  const caster = scene.caster(character, as);
  callOffCasting(scene, caster);
  const { study } = scene.character(character);
  if (study?.as === as && (to !== as || !system.studies[study.kind])) {
    scene.emit({ type: "study.ended", character, finished: false });
  }
  return standingOf(caster, to);
}

/** Says what a caster had before, and no longer has. */
export function tellChanges(scene: Scene, { who, system, actor }: CasterRef, was: Standing): void {
  const tell = (...told: Prose): void => scene.emit({ type: "character.fitted", character: who.character, told });
  for (const [pool, { now, max }] of Object.entries(was.pools)) {
    if (!actor.state.pools[pool]) tell(`no longer has ${unitText(pool, 2)} (${now} of ${max})`);
  }
  const kept = new Set(system.tallies?.(actor).flatMap(({ key, value }) => (value === 0 ? [] : key)));
  const lost = was.tallies.filter(({ key }) => !kept.has(key)).map(({ label }) => `“${label}”`);
  if (lost.length > 0) tell(`no longer counts ${listed(lost)}`);
  const gone = was.spells.filter(({ name }) => !findInBook(actor, name));
  if (gone.length > 0) tell(`no longer knows ${counted(gone.length, "spell")} that came with the class`);
  const highest = highestLevelOf(actor);
  if (highest === was.highestLevel) return;
  const reach = highest > 0 ? `spells up to ${ordinal(highest)} level` : "no spell above level 0";
  tell(`can now cast ${reach} (it was ${was.highestLevel > 0 ? ordinal(was.highestLevel) : "level 0"})`);
}

/** Moves what each pool holds to its new name. Returns the pools that the caster had, by the names that they now have. */
function renamePools(scene: Scene, old: MagicSystem, { who, system, actor }: CasterRef): Record<string, Pool> {
  const pools = Object.entries(actor.state.pools).map(([name, pool]) => {
    const heir = poolWithId(system, old.poolIds?.get(name));
    return { name, pool, heir };
  });
  // One pool may take the name that another gives up, or loses.
  const taken = pools.flatMap(({ name, heir }) => (heir && heir !== name ? [name, heir] : []));
  for (const { name } of pools) if (taken.includes(name)) scene.emit({ type: "pool.closed", ...who, pool: name });
  for (const { name, pool, heir } of pools) {
    if (heir && heir !== name) scene.emit({ type: "pool.sized", ...who, pool: heir, ...pool });
  }
  return Object.fromEntries(pools.map(({ name, pool, heir = name }) => [heir, pool]));
}

export function fitToNewRules(scene: Scene, old: MagicSystem, was: Standing): void {
  const { who, to } = was;
  if (to !== who.as) scene.emit({ type: "class.changed", ...who, to });
  const caster = scene.caster(who.character, to);
  const pools = renamePools(scene, old, caster);
  resizePools(scene, caster);
  // A clock that the old rules kept goes on. One that they did not keep starts now.
  if (!old.enteredPlay) caster.system.enteredPlay?.(caster.actor);
  tellChanges(scene, caster, { ...was, pools });
}
