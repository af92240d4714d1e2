import type { Field, SpellList } from "@dweomer/events";
import { SCHOOLS } from "../../engine/rulebook/schools";

/** What several systems ask of a new caster. */
export function bookField(list: SpellList): Field {
  return { kind: "spells", path: ["spells"], label: "Spells known", list, optional: true };
}

export const SCHOOL_FIELD: Field & { kind: "choice" } = {
  kind: "choice",
  path: ["school"],
  label: "Specialist school",
  optional: true,
  choices: SCHOOLS.map((school) => ({ value: school, label: school })),
};
