import { type CommandOf, isRefused, type Refused, refuse } from "@dweomer/events";
import type { Scene } from "../scene";
import { listed } from "../words";
import { chooseCaster } from "./choose-caster";
import { makeReady } from "./interruption";

export function study(scene: Scene, command: CommandOf<"study">): Refused | undefined {
  const { character, kind } = command;
  const actor = chooseCaster(scene, command, ({ system }) => kind in system.studies);
  if (isRefused(actor)) return actor;
  const { studies } = actor.system;
  const rules = studies[kind];
  if (!rules) return refuse("invalid", `${actor.name} can ${listed(Object.keys(studies), "or")}, but not "${kind}".`);
  const plan = makeReady(scene, character, "study") ?? rules.plan(actor, command);
  if (isRefused(plan)) return plan;
  const { seconds, doing, subject = {} } = plan;
  scene.emit({ type: "study.began", character, as: actor.as, kind, ends: actor.clock + seconds, doing, subject });
  return undefined;
}
