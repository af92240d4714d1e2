import type { Ability, Field } from "@dweomer/events";
import { capitalised } from "@dweomer/events";
import { sphereAccess, spheres } from "../../data/tables.json";
import type { ClassRules } from "../../engine/system/caster";
import type { MagicSystem } from "../../engine/system/system";
import { BARD, PALADIN, PRIEST, RANGER, WIZARD } from "../common/classes";
import { bookField, SCHOOL_FIELD } from "../common/fields";
import type { SlotRules } from "./capacity";

type Access = "major" | "minor";

function preparedField({ allowsBlanks }: SlotRules): Field {
  const hint = "Left empty, the caster can prepare at once, without a night's sleep.";
  return {
    kind: "rack",
    path: ["prepared"],
    label: "Prepared now",
    hint,
    slots: [],
    spells: [],
    allowsBlanks,
    optional: true,
  };
}

/** C8: a class with one preset starts from it. A priest has two, so is offered both. */
function sphereField(access: Access, presetNames: string[]): Field {
  const presets = sphereAccess.filter((preset) => presetNames.includes(preset.class));
  const rule = access === "major" ? "With no sphere at all, the whole list is open." : "These stop at the 3rd level.";
  return {
    kind: "choices",
    path: ["spheres", access],
    label: access === "major" ? "Major spheres" : "Minor spheres",
    hint: rule,
    optional: true,
    choices: spheres.map((sphere) => ({ value: sphere, label: sphere })),
    value: presets.length === 1 ? presets[0]?.[access] : undefined,
    presets:
      presets.length > 1
        ? Object.fromEntries(presets.map((preset) => [capitalised(preset.class), preset[access]]))
        : undefined,
  };
}

function askedOfPriests(prepared: Field, ...presetNames: string[]): Pick<ClassRules, "abilities" | "fields"> {
  const fields = [sphereField("major", presetNames), sphereField("minor", presetNames), prepared];
  return { abilities: ["wis"], fields: () => fields };
}

export function classesWith(slotRules: SlotRules, bardAbilities: Ability[]): MagicSystem["classes"] {
  const prepared = preparedField(slotRules);
  const book = [bookField("wizard"), prepared];
  return {
    wizard: { ...WIZARD, abilities: ["int"], fields: () => [SCHOOL_FIELD, ...book] },
    bard: { ...BARD, abilities: bardAbilities, fields: () => book },
    priest: { ...PRIEST, ...askedOfPriests(prepared, "cleric", "druid") },
    paladin: { ...PALADIN, ...askedOfPriests(prepared, "paladin") },
    ranger: { ...RANGER, ...askedOfPriests(prepared, "ranger") },
  };
}
