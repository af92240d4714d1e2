import type { Ability, Field } from "@dweomer/events";
import { sphereAccess, spheres } from "../../data/tables.json";
import { bookField, SCHOOL_FIELD } from "../../spells/fields";
import type { MagicSystem } from "../../system";
import { capitalised } from "../../words";
import type { Tradition } from "./capacity";

type Access = "major" | "minor";

function preparedField({ allowsBlanks }: Tradition): Field {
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

function priestly(prepared: Field, ...presetNames: string[]): { abilities: Ability[]; fields: Field[] } {
  const fields = [sphereField("major", presetNames), sphereField("minor", presetNames), prepared];
  return { abilities: ["wis"], fields };
}

export function classesWith(tradition: Tradition, bardAbilities: Ability[]): MagicSystem["classes"] {
  const prepared = preparedField(tradition);
  const book = [bookField("wizard"), prepared];
  return {
    wizard: { abilities: ["int"], fields: [SCHOOL_FIELD, ...book] },
    bard: { abilities: bardAbilities, fields: book },
    priest: priestly(prepared, "cleric", "druid"),
    paladin: priestly(prepared, "paladin"),
    ranger: priestly(prepared, "ranger"),
  };
}
