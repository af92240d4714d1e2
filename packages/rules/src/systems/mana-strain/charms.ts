import { type Field, type Item, isRefused, parse, refuse, type Working } from "@dweomer/events";
import { z } from "zod";
import { SCHOOLS } from "../../engine/rulebook/schools";
import type { ItemType } from "../../engine/system/deeds";
import { term } from "../../engine/text/words";
import { plus } from "../../engine/text/working";
import { SCHOOL_FIELD } from "../common/fields";
import type { Mage } from "./memory";

/** MS16: what an item of the DM's making can change. */
const POWERS = {
  mana: "max mana",
  strain: "max strain",
  schoolCost: "mana cost in one school",
  manaRecovery: "mana from each restoring hour of sleep",
  strainRecovery: "strain from a full night",
} as const;
type Power = keyof typeof POWERS;

const change = z.int().min(-1_000).max(1_000).optional();
const traits = z.strictObject({
  mana: change,
  strain: change,
  school: z.enum(SCHOOLS).optional(),
  schoolCost: change,
  manaRecovery: change,
  strainRecovery: change,
});

function powerOf(item: Item, power: string): number {
  return item.type === "charm" ? Number(item.traits?.[power] ?? 0) : 0;
}

/** Adds each charm's share to a sum, by name. */
export function withCharms(sum: Working, mage: Mage, power: Power, applies = (_item: Item): boolean => true): Working {
  return mage.items
    .filter(applies)
    .reduce((soFar, item) => plus(soFar, powerOf(item, power), item.name, { rule: "MS16" }), sum);
}

export function charmBonus(mage: Mage, power: Power): number {
  return withCharms({ value: 0, steps: [] }, mage, power).value;
}

export const CHARM: ItemType = {
  type: "charm",
  label: "a charm",
  fields: [
    { kind: "text", path: ["name"], label: "Name" },
    ...Object.entries(POWERS).map(
      ([power, what]): Field => ({
        kind: "number",
        path: ["traits", power],
        label: `Change to ${what}`,
        min: -1_000,
        max: 1_000,
        optional: true,
      }),
    ),
    { ...SCHOOL_FIELD, path: ["traits", "school"], label: "That school" },
  ],
  make({ id, type, name = "Charm", traits: asked = {} }) {
    const checked = parse(traits, asked);
    if (isRefused(checked)) return checked;
    if (checked.schoolCost && !checked.school) return refuse("invalid", "Say which school's cost the charm changes.");
    return { id, type, name, traits: asked };
  },
  summary(item) {
    const powers = Object.entries({ ...POWERS, schoolCost: `mana cost in ${item.traits?.school}` });
    const held = powers.filter(([power]) => powerOf(item, power) !== 0);
    return held.map(([power, what]) => `${term(powerOf(item, power)).replace(" ", "")} ${what}`).join(", ");
  },
};
