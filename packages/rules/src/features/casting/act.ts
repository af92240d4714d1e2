import type { CommandOf, Refused, Viewer } from "@dweomer/events";
import { isRefused, refuse } from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import { named } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";
import { absent } from "../../engine/state/visibility";
import type { Action, ActionOrder } from "../../engine/system/deeds";
import { hindranceTo } from "../activity/hindrance";
import { makeReady } from "../activity/make-ready";
import { chooseCaster } from "../casters/choose-caster";

type Act = Omit<CommandOf<"act">, "type">;

/** Swaps each character's id for a handle. */
function orderFor(
  scene: Scene,
  caster: CasterRef,
  action: Action,
  command: Act,
  sender: Viewer,
): ActionOrder | Refused {
  const { prepared, values = {} } = command;
  const target = command.target === undefined ? undefined : scene.target(caster, command.target);
  if (!action.takesOthers) return { prepared, values, target, others: [] };

  const ids = new Set(Object.values(values).filter((value) => typeof value === "string"));
  const stranger = [...ids].find((id) => absent(scene.game, sender, id));
  if (stranger !== undefined) return refuse("invalid", `There is no character "${stranger}" at this table.`);
  const rest = Object.entries(values).filter(([, value]) => typeof value !== "string");
  return { prepared, values: Object.fromEntries(rest), target, others: [...ids].map((id) => scene.target(caster, id)) };
}

/** Something that only the caster's system offers, such as drawing on a gem. */
export function act(scene: Scene, command: Act, sender: Viewer): Refused | undefined {
  const actionOf = ({ system: { actions = {} } }: CasterRef): Action | undefined => actions[command.action];
  const caster = chooseCaster(scene, command, (each) => {
    const action = actionOf(each);
    return action !== undefined && (action.suits?.(each.actor) ?? true);
  });
  if (isRefused(caster)) return caster;
  const character = scene.character(command.character);
  const action = actionOf(caster);
  if (!action) return refuse("invalid", `${character.name}'s magic has no action called "${command.action}".`);
  if (action.dmOnly && sender.role !== "dm") return refuse("forbidden", "Only the DM can do that.");
  const order = orderFor(scene, caster, action, command, sender);
  if (isRefused(order)) return order;
  const busy = action.anyTime
    ? undefined
    : (makeReady(scene, character.id) ?? scene.overrule(hindranceTo(scene, caster.who)));
  return named(busy ?? action.perform(caster.actor, order), character);
}
