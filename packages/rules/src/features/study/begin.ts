import type { CasterClass, Refused, StudyOrder } from "@dweomer/events";
import { isRefused, listed, refuse } from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import { named } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";
import { hindranceTo } from "../activity/hindrance";
import { makeReady } from "../activity/make-ready";
import { chooseCaster } from "../casters/choose-caster";

type Order = StudyOrder & { character: string; as?: CasterClass };

export function studentOf(scene: Scene, order: Order): CasterRef | Refused {
  return chooseCaster(scene, order, ({ system }) => order.kind in system.studies);
}

export function study(scene: Scene, order: Order): Refused | undefined {
  const { kind } = order;
  const caster = studentOf(scene, order);
  if (isRefused(caster)) return caster;
  const { who, system, actor } = caster;
  const character = scene.character(order.character);
  const rules = system.studies[kind];
  if (!rules) {
    const kinds = listed(Object.keys(system.studies), "or");
    return refuse("invalid", `${character.name} ${kinds ? `can ${kinds}, but not` : "cannot study"} "${kind}".`);
  }

  const plan =
    makeReady(scene, character.id) ?? scene.overrule(hindranceTo(scene, who)) ?? rules.plan(actor, studyOrderIn(order));
  if (isRefused(plan)) return named(plan, character);
  const { seconds, doing, subject = {} } = plan;
  scene.emit({ type: "study.began", ...who, kind, ends: scene.game.clock + seconds, doing, subject });
  return undefined;
}

/** Only the fields that say what to study, since a system is not told whose order it is. */
export function studyOrderIn(order: StudyOrder): StudyOrder {
  const { kind, minutes, spell, level, spells, prepared, scroll, charges, values } = order;
  return { kind, minutes, spell, level, spells, prepared, scroll, charges, values };
}
