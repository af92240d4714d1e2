import {
  type Cell,
  isRefused,
  LIMITS,
  type NewCaster,
  parse,
  type Refused,
  refuse,
  type Spell,
  type SpellFigures,
} from "@dweomer/events";
import { z } from "zod";
import { writeSpells } from "../../decide/book";
import { cellsOf } from "../../grid";
import { present } from "../../present";
import { findInBook } from "../../spells/access";
import { findNamed } from "../../spells/catalogue";
import type { Game } from "../../state";
import type { Action } from "../../system";
import type { ActingAdept, Adept, Memory, Noted } from "./memory";
import { HIGHEST_TARGET, TARGETS } from "./tables";
import { CANTRIPS } from "./text-tables";

export interface Cantrip {
  name: string;
  target: number;
  effect: string;
}

/** A cantrip's name becomes a key of the book, so it is held to the same terms as any spell's. */
const cantripName = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.nameLength)
  .refine((name) => !(name in Object.prototype), "is a reserved word; choose another");

/** A row is both a cantrip and a spell of level 0. */
type Listed = Cantrip & Spell;

const LISTS = new WeakMap<Cell[][], Listed[]>();

function listIn(cells: Cell[][]): Listed[] {
  return cells
    .filter(([name]) => cantripName.safeParse(String(name)).success)
    .map(([name, target, effect]) => ({
      name: String(name),
      list: "wizard",
      level: 0,
      target: Number(target),
      effect: String(effect),
    }));
}

/** The table's list, as the DM has left it. Each version of it is read once. */
export function cantripsAt(game: Game): Listed[] {
  const cells = cellsOf(game, CANTRIPS);
  const list = LISTS.get(cells) ?? listIn(cells);
  LISTS.set(cells, list);
  return list;
}

export function listedCantrip({ game }: Adept, name: string): Cantrip | undefined {
  return findNamed(cantripsAt(game), name);
}

/** SR2: the caster's own target, or else the list's. Any other spell in the book counts as a converted one (SR6). */
export function targetOf(adept: Adept, { name, level }: SpellFigures): number {
  return adept.memory.targets[name] ?? listedCantrip(adept, name)?.target ?? adept.number(TARGETS, level);
}

export function setTarget(adept: ActingAdept, cantrip: string, target: number): void {
  adept.note({ type: "target-set", cantrip, target }, { told: [`must reach ${target} to cast `, { spell: cantrip }] });
}

/** Writes a cantrip into the book at level 0. Without a target of its own, it follows the list. */
export function gainCantrip(adept: ActingAdept, name: string, target: number | undefined): Refused | undefined {
  const refused = writeSpells(adept, [{ name, level: 0 }]);
  if (target !== undefined) setTarget(adept, present(findInBook(adept, name), "cantrip just gained").name, target);
  return refused;
}

export function begin(adept: ActingAdept, { cantrips = [] }: NewCaster): Refused | undefined {
  let refused: Refused | undefined;
  for (const { name, target } of cantrips) refused ??= gainCantrip(adept, name, target);
  return refused;
}

const grant = z.strictObject({ name: cantripName, target: z.int().min(1).max(HIGHEST_TARGET).optional() });

export const grantCantrip: Action<Memory, Noted> = {
  dmOnly: true,
  anyTime: true,
  perform(adept, { values = {} }) {
    const asked = parse(grant, values);
    if (isRefused(asked)) return asked;
    const listed = listedCantrip(adept, asked.name);
    if (!listed && asked.target === undefined) {
      return refuse("unknown-spell", `"${asked.name}" is not on the cantrip list, so it needs a target.`);
    }
    adept.scene.emit({ type: "dm.ruled", character: adept.id });
    return gainCantrip(adept, listed?.name ?? asked.name, asked.target);
  },
};
