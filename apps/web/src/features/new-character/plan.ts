import type { Ability, CasterClass, CommandOf, Field, NewCaster, SystemSummary, Visibility } from "@dweomer/events";
import { ABILITIES } from "@dweomer/events/terms";
import { type Answers, answersIn, filled } from "../forms/answers";
import { HIT_POINTS, LEVEL, STANDING, scoreField } from "./questions";

/** One casting class of the character being made. */
export interface CasterPlan {
  key: string;
  as: CasterClass;
  system: string;

  answers: Answers;
  /** As things stand: what is left in each pool. */
  pools: Record<string, number>;
}

/** Who plays the character, and what the party sees of it. Only the DM chooses. */
export interface Control {
  owner?: string;
  claimable?: boolean;
  visibility?: Visibility;
}

export type NewCharacter = Omit<CommandOf<"add-character">, "id">;

export function classOf(
  { as, system }: CasterPlan,
  systems: SystemSummary[],
): { abilities: Ability[]; fields: Field[] } {
  return systems.find(({ id }) => id === system)?.classes[as] ?? { abilities: [], fields: [] };
}

/** The scores that matter to any of these casters, each once. */
export function scoreFields(casters: CasterPlan[], systems: SystemSummary[]): Field[] {
  return ABILITIES.filter((ability) =>
    casters.some((caster) => classOf(caster, systems).abilities.includes(ability)),
  ).map(scoreField);
}

export function newCaster(plan: CasterPlan, systems: SystemSummary[]): NewCaster {
  const levelled = filled({ class: plan.as, system: plan.system, level: 1, pools: plan.pools }, [LEVEL], plan.answers);
  return filled(levelled, classOf(plan, systems).fields, plan.answers);
}

/** The plan that would make this caster. */
export function planOf(caster: NewCaster, systems: SystemSummary[]): CasterPlan {
  const plan = { key: caster.class, as: caster.class, system: caster.system, answers: {}, pools: caster.pools ?? {} };
  return { ...plan, answers: answersIn(caster, [LEVEL, ...classOf(plan, systems).fields]) };
}

/** The command so far. Whatever is still unanswered has a stand-in, so that it can be previewed. */
export function newCharacter(
  character: string,
  answers: Answers,
  casters: CasterPlan[],
  systems: SystemSummary[],
): NewCharacter {
  const base: NewCharacter = {
    type: "add-character",
    character,
    name: "This character",
    hp: 1,
    casters: casters.map((caster) => newCaster(caster, systems)),
  };
  return filled(base, [HIT_POINTS, ...scoreFields(casters, systems), ...STANDING], answers);
}
