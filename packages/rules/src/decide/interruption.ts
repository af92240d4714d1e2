import { type Refused, refuse } from "@dweomer/events";
import { can, type Move, type Phase } from "../machine";
import { castingRulesOf } from "../offer";
import { present } from "../present";
import type { Scene } from "../scene";
import { endSitting } from "./sitting";

const DOING: Record<Phase, string> = {
  idle: "idle",
  activated: "casting",
  focused: "casting",
  releasing: "casting",
  sleeping: "asleep",
  studying: "studying",
  unconscious: "unconscious",
  dead: "dead",
};

function abandon(scene: Scene, id: string, how: "cancelled" | "interrupted"): void {
  const casting = present(scene.character(id).casting, "casting to abandon");
  const actor = scene.actor(id, casting.as);
  castingRulesOf(actor, casting).abandon?.(actor, casting, how);
  scene.emit({ type: `cast.${how}`, character: id, spell: casting.spell.name });
}

export function endSleep(scene: Scene, id: string): void {
  const { since } = present(scene.character(id).night, "night");
  scene.emit({ type: "sleep.ended", character: id });
  for (const actor of scene.actors(id)) actor.system.sleepEnded?.(actor, scene.game.clock - since);
}

/** C4: breaks off a casting, a sleep or a study. */
export function disturb(scene: Scene, id: string, how: "cancelled" | "interrupted" = "interrupted"): void {
  const { phase } = scene.character(id);
  if (can(phase, "interrupt")) abandon(scene, id, how);
  else if (can(phase, "wake")) endSleep(scene, id);
  else if (can(phase, "finish")) endSitting(scene, id, false);
}

/** C4: refuses a character who cannot begin something. If the DM forces it, whatever they were doing ends. */
export function makeReady(scene: Scene, id: string, move: Move): Refused | undefined {
  const { name, phase } = scene.character(id);
  if (can(phase, move)) return undefined;
  const busy = refuse("busy", `${name} is ${DOING[phase]}.`);
  const refused = phase === "dead" ? busy : scene.overrule(busy);
  if (refused) return refused;
  if (can(phase, "recover")) scene.emit({ type: "character.recovered", character: id });
  else disturb(scene, id, "cancelled");
  return undefined;
}

export function cancel(scene: Scene, { character }: { character: string }): Refused | undefined {
  const { name, phase } = scene.character(character);
  if (!can(phase, "cancel")) return refuse("wrong-phase", `${name} is neither casting nor studying.`);
  disturb(scene, character, "cancelled");
  return undefined;
}

export function interrupt(scene: Scene, { character }: { character: string }): Refused | undefined {
  const { name, phase } = scene.character(character);
  if (!can(phase, "interrupt")) return refuse("wrong-phase", `${name} is not casting.`);
  disturb(scene, character);
  return undefined;
}
