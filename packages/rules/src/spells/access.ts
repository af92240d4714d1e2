import { type CasterClass, type Refused, refuse, type Spell, type SpellFigures, type Spheres } from "@dweomer/events";
import { highestLevelByIntelligence } from "../ability-tables";
import type { Caster } from "../caster";
import { minorAccessMaxLevel, priestMinWisdom } from "../data/tables.json";
import { EDITION } from "../options";
import type { BookSpell } from "../state";
import { ordinal } from "../words";
import { listOf, lookUp, spellKey, spellsOn } from "./catalogue";

const KNOW_THEIR_WHOLE_LIST: CasterClass[] = ["priest", "paladin", "ranger"];

export function knowsWholeList(as: CasterClass): boolean {
  return KNOW_THEIR_WHOLE_LIST.includes(as);
}

function withinSpheres(spheres: Spheres | undefined, spell: Spell): boolean {
  if (!spheres || !spell.spheres) return true;
  const reached = spell.level <= minorAccessMaxLevel ? [...spheres.major, ...spheres.minor] : spheres.major;
  return spell.spheres.some((sphere) => reached.includes(sphere));
}

function asKnown({ name, level, schools }: Spell): BookSpell {
  return { name, level, schools, status: "known" };
}

/** The caster's own book, with whatever of the class's list the caster is granted and has reached (C8). */
export function bookOf(caster: Caster): BookSpell[] {
  const { spells: own, spheres } = caster.state;
  if (!knowsWholeList(caster.as)) return Object.values(own);
  const highest = highestLevelOf(caster);
  const granted = spellsOn(caster.world, listOf(caster.as)).filter(
    (spell) => spell.level <= highest && withinSpheres(spheres, spell) && !own[spell.name],
  );
  return [...granted.map(asKnown), ...Object.values(own)];
}

/** Finds a spell whatever its status, and whether or not its level has been reached. */
export function findInBook(caster: Caster, name: string): BookSpell | undefined {
  const own = caster.state.spells;
  if (own[name]) return own[name];
  const key = spellKey(name);
  const written = Object.values(own).find((spell) => spellKey(spell.name) === key);
  if (written) return written;
  const listed = knowsWholeList(caster.as) ? lookUp(caster.world, listOf(caster.as), name) : undefined;
  return listed && withinSpheres(caster.state.spheres, listed) ? asKnown(listed) : undefined;
}

/** C8: in 2e, Intelligence caps a wizard's or bard's spells, and Wisdom a priest's. */
function abilityCap(caster: Caster): number {
  if (caster.system.uncapped || caster.option(EDITION) !== "2e") return Infinity;
  const { int, wis } = caster.abilities;
  if (listOf(caster.as) === "wizard") return highestLevelByIntelligence(caster.game, int);
  return (priestMinWisdom.find((row) => wis < row.wisdom)?.spellLevel ?? Infinity) - 1;
}

export function highestLevelOf(caster: Caster): number {
  return Math.min(caster.system.highestLevel(caster), abilityCap(caster));
}

export function tooHigh(caster: Caster, spell: SpellFigures): Refused | undefined {
  if (spell.level <= highestLevelOf(caster)) return undefined;
  const score = listOf(caster.as) === "wizard" ? "Intelligence" : "Wisdom";
  const lack = spell.level > caster.system.highestLevel(caster) ? "level" : score;
  return refuse("too-high", `${caster.name}'s ${lack} is too low for a ${ordinal(spell.level)}-level spell.`);
}

/** Why the caster cannot call on a spell by that name, if there is a reason (C8). */
export function outOfReach(caster: Caster, name: string, spell = findInBook(caster, name)): Refused | undefined {
  if (spell?.status === "forgotten") {
    return refuse("forgotten", `${caster.name} has forgotten ${spell.name}, and must relearn it.`);
  }
  if (spell?.status !== "known") return refuse("unknown-spell", `${caster.name} does not know ${spell?.name ?? name}.`);
  return tooHigh(caster, spell);
}
