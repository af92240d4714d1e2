import type { CharacterEvolvers } from "../../engine/scene/feature";
import type { Character } from "../../engine/state/character";
import { present } from "../../engine/state/present";
import { changeCaster } from "../casters/evolve";

// The statechart keeps the casting itself. These are the marks that it leaves on the rest of the character.

/** C11: a release, or a casting that is broken, is a fighter's action for the round. */
function useTurn(character: Character): Character {
  const { fighter } = character;
  return fighter?.count === undefined ? character : { ...character, fighter: { ...fighter, acted: true } };
}

export const evolvers = {
  "release.begun": useTurn,
  "cast.interrupted": useTurn,
  /** Stamps the spell in the caster's book. A spell read from an item is no practice. */
  "cast.released"(character, _event, { clock }) {
    const { as, spell, scroll } = present(character.casting, "casting to release");
    const written = character.casters[as]?.spells[spell.name];
    if (!written || scroll) return character;
    return changeCaster(character, { as }, ({ releases, spells }) => ({
      releases: releases + 1,
      spells: { ...spells, [spell.name]: { ...written, lastRelease: { at: clock, order: releases + 1 } } },
    }));
  },
} satisfies CharacterEvolvers;
