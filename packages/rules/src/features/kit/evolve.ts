import type { CharacterEvolvers } from "../../engine/scene/feature";
import { present } from "../../engine/state/present";
import { without } from "../../engine/state/records";

function unlessEmpty<Each extends object>(record: Each): Each | undefined {
  return Object.keys(record).length > 0 ? record : undefined;
}

/** The list with that thing in it or, given nothing, without it. */
function withEntry<Each>(list: Record<string, Each> | undefined, name: string, entry?: Each): typeof list {
  return entry ? { ...list, [name]: entry } : unlessEmpty(without(list ?? {}, name));
}

export const evolvers = {
  "profile.changed": (character, { profile }) => ({ ...character, profile: unlessEmpty(profile) }),
  "use.set": (character, { name, use }) => ({ ...character, uses: withEntry(character.uses, name, use) }),
  "use.spent"(character, { name, amount, returnsAt }) {
    const use = present(character.uses?.[name], "such use");
    const spent = { ...use, left: Math.max(0, use.left - amount), returnsAt };
    return { ...character, uses: withEntry(character.uses, name, spent) };
  },
  "use.returned"(character, { name }) {
    const use = present(character.uses?.[name], "such use");
    return { ...character, uses: withEntry(character.uses, name, { ...use, left: use.max, returnsAt: undefined }) };
  },
  "supply.set": (character, { name, supply }) => ({
    ...character,
    supplies: withEntry(character.supplies, name, supply),
  }),
  "supply.used"(character, { name }) {
    const supply = present(character.supplies?.[name], "such supply");
    const used = { ...supply, count: Math.max(0, supply.count - 1) };
    return { ...character, supplies: withEntry(character.supplies, name, used) };
  },
  "favourite.set": (character, { name, roll }) => ({
    ...character,
    favouriteRolls: withEntry(character.favouriteRolls, name, roll),
  }),
} satisfies CharacterEvolvers;
