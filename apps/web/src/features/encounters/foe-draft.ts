import type { Foe, SystemSummary } from "@dweomer/events";
import { ABILITIES } from "@dweomer/events/terms";
import { freshId } from "../../client/fresh-id";
import { type Answers, answersIn, filled } from "../forms/answers";
import { type CasterPlan, newCaster, planOf, scoreFields } from "../new-character/plan";
import { scoreField } from "../new-character/questions";

export interface Magic {
  casters: CasterPlan[];
  scores: Answers;
}

/** A foe in the editor. It has `magic` once that has been touched, so that until then all that came with it is kept. */
export interface FoeDraft {
  key: string;
  foe: Foe;
  magic?: Magic;
}

export function draftOf(foe: Foe): FoeDraft {
  return { key: freshId(), foe };
}

export function magicOf({ foe, magic }: FoeDraft, systems: SystemSummary[]): Magic {
  const casters = (foe.casters ?? []).map((caster) => planOf(caster, systems));
  return magic ?? { casters, scores: answersIn(foe, ABILITIES.map(scoreField)) };
}

export function foeOf({ foe, magic }: FoeDraft, systems: SystemSummary[]): Foe {
  if (!magic) return foe;
  const casters = magic.casters.map((plan) => newCaster(plan, systems));
  return filled({ ...foe, casters }, scoreFields(magic.casters, systems), magic.scores);
}
