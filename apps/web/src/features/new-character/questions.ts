import type { Ability, CasterClass, Field, SystemSummary, View } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { ABILITY_NAMES } from "@dweomer/events/terms";

const amount = { kind: "number", min: 0, max: LIMITS.amount, optional: true } as const;

export const HIT_POINTS: Field = { ...amount, path: ["hp"], label: "Hit points", min: 1, optional: false };

export const LEVEL: Field = {
  kind: "number",
  path: ["level"],
  label: "Level",
  min: 1,
  max: LIMITS.casterLevel,
  value: 1,
};

export const STANDING: Field[] = [
  { ...amount, path: ["wounds", "now"], label: "Hit points left" },
  { ...amount, path: ["wounds", "burned"], label: "Burned hit points" },
  { ...amount, path: ["coins"], label: "Coins" },
];

export function scoreField(ability: Ability): Field {
  return { kind: "number", path: ["abilities", ability], label: ABILITY_NAMES[ability], min: 1, max: 25, value: 10 };
}

/** What a new caster can choose from. The table's own come first, the newest of them foremost. */
export function offeredSystems(systems: SystemSummary[], kept?: string): SystemSummary[] {
  const offered = systems.filter(({ id, hidden }) => !hidden || id === kept);
  return [...offered.filter(({ own }) => own).reverse(), ...offered.filter(({ own }) => !own)];
}

export function systemsFor(systems: SystemSummary[], as: CasterClass): SystemSummary[] {
  return systems.filter(({ classes }) => classes[as]);
}

/** The system that most of the table's casters of this class already use, or else the first that has the class. */
export function likeliestSystem(systems: SystemSummary[], as: CasterClass, view: View): string | undefined {
  const inUse = Object.values(view.characters).map((character) => "hp" in character && character.casters[as]?.system);
  const users = ({ id }: SystemSummary): number => inUse.filter((system) => system === id).length;
  return systemsFor(systems, as).sort((a, b) => users(b) - users(a))[0]?.id;
}

/** Every class that some system at this table has. */
export function classesOf(systems: SystemSummary[]): CasterClass[] {
  return [...new Set(systems.flatMap(({ classes }) => Object.keys(classes)))];
}
