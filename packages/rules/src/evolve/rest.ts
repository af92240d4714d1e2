import type { RestEvent } from "@dweomer/events";
import { step } from "../machine";
import { present } from "../present";
import type { Character } from "../state";

export function evolveRest(character: Character, event: RestEvent, clock: number): Character {
  const { phase } = character;
  switch (event.type) {
    case "night.began": {
      const { day, needSeconds, restarted } = event;
      const unslept = { began: clock, since: clock, sleptSeconds: 0, full: false, restful: true };
      return { ...character, night: { day, needSeconds, restarted, ...unslept } };
    }
    case "night.filled": {
      const night = present(character.night, "night to fill");
      return { ...character, night: { ...night, full: true }, restedDay: night.day, restedAt: clock };
    }
    case "sleep.began": {
      const night = { ...present(character.night, "night"), since: clock, wokeAt: undefined, restful: event.restful };
      return { ...character, phase: step(phase, "sleep"), night, lastCast: undefined };
    }
    case "sleep.ended": {
      const night = present(character.night, "night");
      const sleptSeconds = night.sleptSeconds + clock - night.since;
      return { ...character, phase: step(phase, "wake"), night: { ...night, sleptSeconds, wokeAt: clock } };
    }
    case "study.began": {
      const { as, kind, ends, doing, subject } = event;
      const study = { as, kind, began: clock, ends, doing, subject };
      return { ...character, phase: step(phase, "study"), study, lastCast: undefined };
    }
    case "study.ended":
      return { ...character, phase: step(phase, event.finished ? "finish" : "cancel"), study: undefined };
  }
}
