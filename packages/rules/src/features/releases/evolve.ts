import type { CharacterEvolvers, GameEvolvers } from "../../engine/scene/feature";
import type { Character, Released } from "../../engine/state/character";
import { withCharacter } from "../../engine/state/game";
import { present } from "../../engine/state/present";

function changeRelease(character: Character, change: Partial<Released>): Character {
  return { ...character, release: { ...present(character.release, "release"), offered: true, ...change } };
}

export const gameEvolvers = {
  "save.made"(game, { character, by = "", saved }) {
    const caster = present(game.characters[by], "caster to save against");
    return withCharacter(game, changeRelease(caster, { saves: { ...caster.release?.saves, [character]: saved } }));
  },
} satisfies GameEvolvers;

export const evolvers = {
  "spell.offered": (character) => changeRelease(character, {}),
  "spell.rolled": (character, { notation, total, faces }) =>
    changeRelease(character, { rolled: { notation, total, faces } }),
  "spell.resolved": (character) => changeRelease(character, { resolved: true }),
} satisfies CharacterEvolvers;
