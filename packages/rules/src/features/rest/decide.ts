import { type CommandOf, HOUR, MINUTE, type Refused, refuse } from "@dweomer/events";
import { optionOf, SLEEP_BREAK_MINUTES } from "../../engine/rulebook/options";
import type { Deciders } from "../../engine/scene/feature";
import type { Scene } from "../../engine/scene/scene";
import { FULL_NIGHT_HOURS, nightDayOf, whenSlept } from "../../engine/state/nights";
import { is } from "../../engine/statechart/activity";
import type { Due } from "../../engine/system/deeds";
import { makeReady } from "../activity/make-ready";
import { endSleep } from "../activity/upsets";

/** C7: after a short break the same night goes on. After a long one, a new night begins. */
export function fallAsleep(
  scene: Scene,
  id: string,
  restful: boolean,
  { need = FULL_NIGHT_HOURS, nap }: Pick<CommandOf<"sleep">, "need" | "nap"> = {},
): void {
  const { clock } = scene.game;
  const { night } = scene.character(id);
  const breakSeconds = clock - (night?.wokeAt ?? -Infinity);
  if (breakSeconds >= optionOf(scene.game, SLEEP_BREAK_MINUTES) * MINUTE) {
    const day = nightDayOf(clock);
    const restarted = night?.day === day && !night.full;
    scene.emit({ type: "night.began", character: id, day, needSeconds: need * HOUR, restarted });
  }
  scene.emit({ type: "sleep.began", character: id, restful, nap });
}

function sleep(scene: Scene, { characters, restful = true, need, nap }: CommandOf<"sleep">): Refused | undefined {
  for (const id of new Set(characters)) {
    const refused = makeReady(scene, id);
    if (refused) return refused;
    fallAsleep(scene, id, restful, { need, nap });
  }
  return undefined;
}

function wake(scene: Scene, { characters }: CommandOf<"wake">): Refused | undefined {
  // Everyone is checked before anyone wakes, since waking can roll dice.
  const awake = characters.map((id) => scene.character(id)).find((each) => !is(each, "asleep"));
  if (awake) return refuse("wrong-phase", `${awake.name} is not asleep.`);
  for (const id of new Set(characters)) endSleep(scene, id);
  return undefined;
}

/** Whoever is napping gets up, so that the night to come is a real sleep (SP5). */
export function endNaps(scene: Scene, ids: string[]): void {
  for (const id of ids) {
    const character = scene.game.characters[id];
    if (character?.night?.nap && is(character, "asleep")) endSleep(scene, id);
  }
}

export function nightDue(scene: Scene, id: string): Due | undefined {
  const character = scene.character(id);
  const { night, restedDay } = character;
  if (!is(character, "asleep") || !night || night.full) return undefined;
  return {
    at: whenSlept(night, night.needSeconds),
    happen() {
      scene.emit({ type: "night.filled", character: id });
      for (const { system, actor } of scene.casters(id)) system.nightFilled?.(actor, restedDay !== night.day);
    },
  };
}

export const deciders = { sleep, wake } satisfies Deciders;
