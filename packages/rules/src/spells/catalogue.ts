import {
  type CasterClass,
  type Refused,
  refuse,
  type Spell,
  type SpellChoice,
  type SpellFigures,
  type SpellList,
} from "@dweomer/events";
import type { Caster } from "../caster";
import spells2e from "../data/spells-2e.json";
import spellsBx from "../data/spells-bx.json";
import { EDITION, type Edition, optionOf } from "../options";
import type { World } from "../state";

/** Spells are matched whatever their case, spacing and punctuation: "silence 15 radius" finds "Silence, 15' Radius". */
export function spellKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || name;
}

/** One name may be on both lists. */
export function listingKey({ list, name }: Pick<Spell, "list" | "name">): string {
  return `${list} ${spellKey(name)}`;
}

const PLACES = new WeakMap<object[], Map<string, number>>();

/** The first of a list that goes by this name. Lists are never changed in place, so each is indexed once. */
export function findNamed<Each extends { name: string }>(list: Each[], name: string): Each | undefined {
  const places = PLACES.get(list) ?? placesIn(list);
  return list[places.get(name) ?? places.get(spellKey(name)) ?? -1];
}

/** By key, and also by the name as it is written, which spares most lookups the work of making a key. */
function placesIn(list: { name: string }[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [place, { name }] of list.entries()) {
    const first = places.get(spellKey(name)) ?? place;
    places.set(spellKey(name), first).set(name, first);
  }
  PLACES.set(list, places);
  return places;
}

type Catalogue = Record<SpellList | "spells", Spell[]>;

function indexed(listings: Spell[]): Catalogue {
  const spells = [...new Map(listings.map((spell) => [listingKey(spell), spell])).values()];
  const on = (wanted: SpellList): Spell[] => spells.filter(({ list }) => list === wanted);
  return { spells, wizard: on("wizard"), priest: on("priest") };
}

const BUILT_IN: Record<Edition, Catalogue> = { "2e": indexed(spells2e as Spell[]), bx: indexed(spellsBx as Spell[]) };
const WITH_OWN_SPELLS = new WeakMap<Spell[], Partial<Record<Edition, Catalogue>>>();

/** The edition's spells, with the table's own added or put in their place. */
function catalogueAt({ game, room }: World): Catalogue {
  const edition = optionOf(game, EDITION);
  if (room.spells.length === 0) return BUILT_IN[edition];
  const known = WITH_OWN_SPELLS.get(room.spells) ?? {};
  known[edition] ??= indexed([...BUILT_IN[edition].spells, ...room.spells.map((spell) => ({ ...spell, own: true }))]);
  WITH_OWN_SPELLS.set(room.spells, known);
  return known[edition];
}

export function catalogueOf(world: World): Spell[] {
  return catalogueAt(world).spells;
}

export function spellsOn(world: World, list: SpellList): Spell[] {
  return catalogueAt(world)[list];
}

export function listOf(as: CasterClass): SpellList {
  return as === "wizard" || as === "bard" ? "wizard" : "priest";
}

export function lookUp(world: World, list: SpellList, name: string): Spell | undefined {
  return findNamed(spellsOn(world, list), name);
}

export function figuresOf({ name, level, schools }: SpellFigures): SpellFigures {
  return { name, level, schools };
}

/** Finds a spell on a caster's list, or among those of its system. */
export function listedFor({ world, as, system }: Caster, name: string): Spell | undefined {
  const among = (spells: Spell[] | undefined): Spell | undefined => spells && findNamed(spells, name);
  return among(system.spellsAt?.(world.game)) ?? lookUp(world, listOf(as), name) ?? among(system.spells);
}

/** A level that is given holds, even against the catalogue's. */
export function chosenSpell(caster: Caster, choice: SpellChoice): SpellFigures | Refused {
  const { name, level } = typeof choice === "string" ? { name: choice, level: undefined } : choice;
  const listed = listedFor(caster, name);
  if (listed) return figuresOf({ ...listed, level: level ?? listed.level });
  if (level !== undefined) return { name, level };
  return refuse(
    "unknown-spell",
    `"${name}" is not on the ${listOf(caster.as)} list. Check its spelling, or give it a level.`,
  );
}
