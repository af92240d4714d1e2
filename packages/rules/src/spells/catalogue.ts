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

interface Catalogue {
  spells: Spell[];
  byKey: Map<string, Spell>;
}

function indexed(spells: Spell[]): Catalogue {
  return { spells, byKey: new Map(spells.map((spell) => [`${spell.list} ${spellKey(spell.name)}`, spell])) };
}

const CATALOGUES: Record<Edition, Catalogue> = { "2e": indexed(spells2e as Spell[]), bx: indexed(spellsBx as Spell[]) };

export function catalogueOf({ game }: World): Spell[] {
  return CATALOGUES[optionOf(game, EDITION)].spells;
}

export function listOf(as: CasterClass): SpellList {
  return as === "wizard" || as === "bard" ? "wizard" : "priest";
}

export function lookUp({ game }: World, list: SpellList, name: string): Spell | undefined {
  return CATALOGUES[optionOf(game, EDITION)].byKey.get(`${list} ${spellKey(name)}`);
}

export function figuresOf({ name, level, schools }: SpellFigures): SpellFigures {
  return { name, level, schools };
}

/** Finds a spell on a caster's list, or among those of its system. */
export function listedFor({ world, as, system }: Caster, name: string): Spell | undefined {
  return lookUp(world, listOf(as), name) ?? system.spells?.find((spell) => spellKey(spell.name) === spellKey(name));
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
