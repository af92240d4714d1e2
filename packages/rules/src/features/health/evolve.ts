import type { CharacterEvolvers } from "../../engine/scene/feature";
import type { Character, HitPoints } from "../../engine/state/character";

function changeHitPoints(character: Character, change: (hp: HitPoints) => Partial<HitPoints>): Character {
  return { ...character, hp: { ...character.hp, ...change(character.hp) } };
}

export const evolvers = {
  "hp.lost": (character, { amount }) => changeHitPoints(character, ({ now }) => ({ now: now - amount })),
  "hp.burned": (character, { amount, deep: isDeep }) =>
    changeHitPoints(character, ({ now, burned, deep }) => ({
      now: now - amount,
      burned: burned + amount,
      deep: isDeep ? deep + amount : deep,
    })),
  "hp.healed": (character, { amount, burned, deep }) =>
    changeHitPoints(character, ({ now }) => ({ now: now + amount, burned, deep })),
  "hp.set": (character, { now, max, burned, deep }) => ({ ...character, hp: { now, max, burned, deep } }),
  // The fallen have no roll to make.
  "character.collapsed": (character) => ({ ...character, awaited: undefined }),
  "character.died": (character) => ({ ...character, awaited: undefined }),
} satisfies CharacterEvolvers;
