import type { Ability, Field, SpellList } from "@dweomer/events";
import { sphereAccess, spheres } from "../../data/tables.json";
import { bookField, SCHOOL_FIELD } from "../../spells/fields";
import type { MagicSystem } from "../../system";
import { listed } from "../../words";

type Access = "major" | "minor";

function preparedField(list: SpellList): Field {
  const hint = "Left empty, the caster can prepare at once, without a night's sleep.";
  return { kind: "spells", path: ["prepared"], label: "Prepared now", hint, list, optional: true };
}

/** C8: a class with one preset starts from it. A priest has two, so is told of both. */
function sphereField(access: Access, presetNames: string[]): Field {
  const presets = sphereAccess.filter((preset) => presetNames.includes(preset.class));
  const usual = presets.map((preset) => `A ${preset.class} has ${listed(preset[access]) || "none"}.`);
  const rule = access === "major" ? "With no sphere at all, the whole list is open." : "These stop at the 3rd level.";
  return {
    kind: "choices",
    path: ["spheres", access],
    label: access === "major" ? "Major spheres" : "Minor spheres",
    hint: [rule, ...usual].join(" "),
    optional: true,
    choices: spheres.map((sphere) => ({ value: sphere, label: sphere })),
    value: presets.length === 1 ? presets[0]?.[access] : undefined,
  };
}

function priestly(...presetNames: string[]): { abilities: Ability[]; fields: Field[] } {
  const fields = [sphereField("major", presetNames), sphereField("minor", presetNames), preparedField("priest")];
  return { abilities: ["wis"], fields };
}

export function classesWith(bardAbilities: Ability[]): MagicSystem["classes"] {
  const book = [bookField("wizard"), preparedField("wizard")];
  return {
    wizard: { abilities: ["int"], fields: [SCHOOL_FIELD, ...book] },
    bard: { abilities: bardAbilities, fields: book },
    priest: priestly("cleric", "druid"),
    paladin: priestly("paladin"),
    ranger: priestly("ranger"),
  };
}
