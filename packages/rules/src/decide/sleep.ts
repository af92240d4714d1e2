import { type CommandOf, HOUR, MINUTE, type Refused, refuse } from "@dweomer/events";
import { can } from "../machine";
import { FULL_NIGHT_HOURS, nightDayOf, whenSlept } from "../nights";
import { optionOf, SLEEP_BREAK_MINUTES } from "../options";
import type { Scene } from "../scene";
import type { Due } from "../system";
import { endSleep, makeReady } from "./interruption";

/** C7: after a short break the same night goes on. After a long one, a new night begins. */
export function fallAsleep(scene: Scene, id: string, restful: boolean, needHours = FULL_NIGHT_HOURS): void {
  const { clock } = scene.game;
  const { night } = scene.character(id);
  const breakSeconds = clock - (night?.wokeAt ?? -Infinity);
  if (breakSeconds >= optionOf(scene.game, SLEEP_BREAK_MINUTES) * MINUTE) {
    const day = nightDayOf(clock);
    const restarted = night?.day === day && !night.full;
    scene.emit({ type: "night.began", character: id, day, needSeconds: needHours * HOUR, restarted });
  }
  scene.emit({ type: "sleep.began", character: id, restful });
}

export function sleep(scene: Scene, { characters, restful = true, need }: CommandOf<"sleep">): Refused | undefined {
  for (const id of new Set(characters)) {
    const refused = makeReady(scene, id, "sleep");
    if (refused) return refused;
    fallAsleep(scene, id, restful, need);
  }
  return undefined;
}

export function wake(scene: Scene, { characters }: CommandOf<"wake">): Refused | undefined {
  // Everyone is checked before anyone wakes, since waking can roll dice.
  const awake = characters.map((id) => scene.character(id)).find(({ phase }) => !can(phase, "wake"));
  if (awake) return refuse("wrong-phase", `${awake.name} is not asleep.`);
  for (const id of new Set(characters)) endSleep(scene, id);
  return undefined;
}

export function nightDue(scene: Scene, id: string): Due | undefined {
  const { phase, night, restedDay } = scene.character(id);
  if (phase !== "sleeping" || !night || night.full) return undefined;
  return {
    at: whenSlept(night, night.needSeconds),
    happen() {
      scene.emit({ type: "night.filled", character: id });
      for (const actor of scene.actors(id)) actor.system.nightFilled?.(actor, restedDay !== night.day);
    },
  };
}
