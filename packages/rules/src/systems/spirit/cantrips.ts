import { type Cell, isRefused, parse, type Refused, refuse, type Spell, type SpellFigures } from "@dweomer/events";
import { name as spellName } from "@dweomer/events/commands/fields";
import { z } from "zod";
import { findNamed } from "../../engine/rulebook/catalogue";
import type { TableRules } from "../../engine/rulebook/table-rules";
import { present } from "../../engine/state/present";
import { findInBook } from "../../engine/system/access";
import type { Action } from "../../engine/system/deeds";
import type { ActingAdept, Adept, Memory, Noted } from "./memory";
import { HIGHEST_TARGET, TARGETS } from "./tables";
import { CANTRIPS } from "./text-tables";

export interface Cantrip {
  name: string;
  target: number;
  effect: string;
}

export const casterFields = z.object({
  cantrips: z
    .array(z.strictObject({ name: spellName, target: z.int().min(1).max(HIGHEST_TARGET) }))
    .max(100)
    .optional(),
});
export type CasterFields = z.infer<typeof casterFields>;

/** A row is both a cantrip and a spell of level 0. */
type Listed = Cantrip & Spell;

const LISTS = new WeakMap<Cell[][], Listed[]>();

function listIn(cells: Cell[][]): Listed[] {
  return cells
    .filter(([name]) => spellName.safeParse(String(name)).success)
    .map(([name, target, effect]) => ({
      name: String(name),
      list: "wizard",
      level: 0,
      target: Number(target),
      effect: String(effect),
    }));
}

/** The table's list, as the DM has left it. Each version of it is read once. */
export function cantripsAt(rules: TableRules): Listed[] {
  const cells = rules.cells(CANTRIPS);
  const list = LISTS.get(cells) ?? listIn(cells);
  LISTS.set(cells, list);
  return list;
}

export function listedCantrip(adept: Adept, name: string): Cantrip | undefined {
  return findNamed(cantripsAt(adept), name);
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
  const refused = adept.write([{ name, level: 0 }]);
  if (target !== undefined) setTarget(adept, present(findInBook(adept, name), "cantrip just gained").name, target);
  return refused;
}

export function begin(adept: ActingAdept, { cantrips = [] }: CasterFields): Refused | undefined {
  let refused: Refused | undefined;
  for (const { name, target } of cantrips) refused ??= gainCantrip(adept, name, target);
  return refused;
}

const grant = z.strictObject({ name: spellName, target: z.int().min(1).max(HIGHEST_TARGET).optional() });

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
    adept.markRuling();
    return gainCantrip(adept, listed?.name ?? asked.name, asked.target);
  },
};
