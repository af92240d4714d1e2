import type { SpellFigures } from "@dweomer/events";
import { lesserDivinationMaxLevel, schools, specialists } from "../../data/tables.json";

export const SCHOOLS: string[] = schools;

/** Takes a school by its whole name, either half of it, or its specialist: "Evocation", "invoker". */
export function findSchool(name: string): string | undefined {
  const wanted = name.toLowerCase();
  const names = (row: (typeof specialists)[number]): string[] => [row.name, row.school, ...row.school.split("/")];
  return specialists.find((row) => names(row).some((each) => each.toLowerCase() === wanted))?.school;
}

/** C8: a school matches a spell if any of the spell's schools does. */
export function inSchool(school: string | undefined, spell: SpellFigures): boolean {
  return school !== undefined && (spell.schools?.includes(school) ?? false);
}

/** C8: a specialist cannot learn a spell all of whose schools are opposed. */
export function isOpposed(school: string | undefined, spell: SpellFigures): boolean {
  const opposition = specialists.find((row) => row.school === school)?.opposition ?? [];
  const greaterDivination = spell.level > lesserDivinationMaxLevel;
  const named = spell.schools?.map((each) =>
    each === "Divination" && greaterDivination ? "Greater Divination" : each,
  );
  return named !== undefined && named.length > 0 && named.every((each) => opposition.includes(each));
}
