import { type CommandOf, listed, type Refused, refuse } from "@dweomer/events";
import type { Deciders } from "../../engine/scene/feature";
import { usersOf } from "../../engine/scene/known-systems";
import type { Scene } from "../../engine/scene/scene";
import { findSystem } from "../../engine/scene/table";
import { noSuchSystem } from "../casters/decide";
import { defineSystem, offer, resetHouseRules } from "./define";
import { moveCaster } from "./move-caster";

function removeSystem(scene: Scene, { system: id }: CommandOf<"remove-system">): Refused | undefined {
  const system = findSystem(scene, id);
  if (!system) return noSuchSystem(scene.systems, id);
  const { name } = system;
  if (!scene.game.ownSystems?.[id]) return refuse("invalid", `“${name}” comes with Dweomer. It can only be hidden.`);
  const users = usersOf(scene.game, id).map((user) => user.name + (scene.game.retired[user.id] ? " (retired)" : ""));
  if (users.length > 0) return refuse("invalid", `“${name}” is still used by ${listed(users)}. Move them first.`);
  resetHouseRules(scene, system);
  scene.emit({ type: "system.removed", system: id, name });
  return undefined;
}

function offerSystems(scene: Scene, { systems }: CommandOf<"offer-systems">): Refused | undefined {
  if (Object.keys(systems).length === 0) return refuse("invalid", "That names no system to offer or hide.");
  const stray = Object.keys(systems).find((id) => !findSystem(scene, id));
  if (stray !== undefined) return noSuchSystem(scene.systems, stray);
  for (const offered of [true, false])
    offer(
      scene,
      scene.systems.filter(({ id }) => systems[id] === offered),
      offered,
    );
  return undefined;
}

export const deciders = {
  "define-system": defineSystem,
  "remove-system": removeSystem,
  "offer-systems": offerSystems,
  "move-caster": moveCaster,
} satisfies Deciders;
