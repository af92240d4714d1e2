import type { CharacterEvolvers } from "../../engine/scene/feature";
import type { Character, Effect } from "../../engine/state/character";
import { present } from "../../engine/state/present";
import { without } from "../../engine/state/records";

function withEffect(character: Character, id: string, effect: Effect): Character {
  return { ...character, effects: { ...character.effects, [id]: effect } };
}

export const evolvers = {
  "effect.began": (character, event, { clock }) => {
    // Older entries lack `byDm`. There, an effect is the DM's unless it is named after the spell just cast.
    const { effect, name, duration, endsAt, level, strength, count, byDm = character.lastCast?.spell !== name } = event;
    return withEffect(character, effect, { name, began: clock, duration, endsAt, level, strength, count, byDm });
  },
  "effect.timed": (character, { effect, endsAt }) =>
    withEffect(character, effect, {
      ...present(character.effects[effect], "effect to time"),
      endsAt,
      level: undefined,
    }),
  "effect.ended": (character, { effect }) => ({ ...character, effects: without(character.effects, effect) }),
} satisfies CharacterEvolvers;
