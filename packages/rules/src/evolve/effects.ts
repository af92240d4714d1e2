import type { EffectEvent } from "@dweomer/events";
import { present } from "../present";
import { without } from "../records";
import type { Character } from "../state";

export function evolveEffects(effects: Character["effects"], event: EffectEvent, clock: number): Character["effects"] {
  switch (event.type) {
    case "effect.began": {
      const { name, duration, endsAt, level, strength } = event;
      return { ...effects, [event.effect]: { name, began: clock, duration, endsAt, level, strength } };
    }
    case "effect.timed": {
      const effect = present(effects[event.effect], "effect to time");
      return { ...effects, [event.effect]: { ...effect, endsAt: event.endsAt, level: undefined } };
    }
    case "effect.ended":
      return without(effects, event.effect);
  }
}
