import { type CommandOf, isRefused, type Refused, refuse, type Viewer } from "@dweomer/events";
import type { Scene } from "../scene";
import { chooseCaster } from "./choose-caster";
import { hindranceTo } from "./hindrance";
import { makeReady } from "./interruption";

export function act(scene: Scene, command: Omit<CommandOf<"act">, "type">, sender: Viewer): Refused | undefined {
  const actor = chooseCaster(scene, command, (each) => {
    const own = each.system.actions?.[command.action];
    return own !== undefined && (own.suits?.(each) ?? true);
  });
  if (isRefused(actor)) return actor;
  const action = actor.system.actions?.[command.action];
  if (!action) return refuse("invalid", `${actor.name}'s magic has no action called "${command.action}".`);
  if (action.dmOnly && sender.role !== "dm") return refuse("forbidden", "Only the DM can do that.");
  const busy = action.anyTime
    ? undefined
    : (makeReady(scene, actor.id, "activate") ?? actor.overrule(hindranceTo(actor)));
  return busy ?? action.perform(actor, command);
}
