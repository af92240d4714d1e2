import type { CharacterEvolvers, GameEvolvers } from "../../engine/scene/feature";
import { unchanged } from "../../engine/scene/feature";

export const gameEvolvers = { "dice.rolled": unchanged } satisfies GameEvolvers;

export const evolvers = {
  "dice.kept": (character, { spell, notation }) => ({
    ...character,
    spellDice: { ...character.spellDice, [spell]: notation },
  }),
} satisfies CharacterEvolvers;
