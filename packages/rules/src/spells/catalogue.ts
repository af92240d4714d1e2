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

interface Catalogue {
  spells: Spell[];
  byKey: Map<string, Spell>;
}

function indexed(listings: Spell[]): Catalogue {
  const byKey = new Map(listings.map((spell) => [listingKey(spell), spell]));
  return { spells: [...byKey.values()], byKey };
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

export function listOf(as: CasterClass): SpellList {
  return as === "wizard" || as === "bard" ? "wizard" : "priest";
}

export function lookUp(world: World, list: SpellList, name: string): Spell | undefined {
  return catalogueAt(world).byKey.get(listingKey({ list, name }));
}

export function figuresOf({ name, level, schools }: SpellFigures): SpellFigures {
  return { name, level, schools };
}

/** Finds a spell on a caster's list, or among those of its system. */
export function listedFor({ world, as, system }: Caster, name: string): Spell | undefined {
  const named = (spell: Spell): boolean => spellKey(spell.name) === spellKey(name);
  return system.spellsAt?.(world.game).find(named) ?? lookUp(world, listOf(as), name) ?? system.spells?.find(named);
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
