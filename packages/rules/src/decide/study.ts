import { type CasterClass, isRefused, type Refused, refuse, type StudyOrder } from "@dweomer/events";
import type { Actor } from "../actor";
import type { Scene } from "../scene";
import { listed } from "../words";
import { chooseCaster } from "./choose-caster";
import { hindranceTo } from "./hindrance";
import { makeReady } from "./interruption";

type Order = StudyOrder & { character: string; as?: CasterClass };

export function studentOf(scene: Scene, order: Order): Actor | Refused {
  return chooseCaster(scene, order, ({ system }) => order.kind in system.studies);
}

export function study(scene: Scene, command: Order): Refused | undefined {
  const { character, kind } = command;
  const actor = studentOf(scene, command);
  if (isRefused(actor)) return actor;
  const { studies } = actor.system;
  const rules = studies[kind];
  if (!rules) return refuse("invalid", `${actor.name} can ${listed(Object.keys(studies), "or")}, but not "${kind}".`);
  const plan = makeReady(scene, character, "study") ?? actor.overrule(hindranceTo(actor)) ?? rules.plan(actor, command);
  if (isRefused(plan)) return plan;
  const { seconds, doing, subject = {} } = plan;
  scene.emit({ type: "study.began", character, as: actor.as, kind, ends: actor.clock + seconds, doing, subject });
  return undefined;
}
