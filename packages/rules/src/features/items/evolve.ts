import type { CharacterEvolvers } from "../../engine/scene/feature";

export const evolvers = {
  "item.gained": (character, { item }) => ({ ...character, items: [...character.items, item] }),
  "item.charged": (character, { item: id, charges }) => ({
    ...character,
    items: character.items.map((item) => (item.id === id ? { ...item, charges } : item)),
  }),
  "item.lost": (character, { item }) => ({ ...character, items: character.items.filter(({ id }) => id !== item) }),
  "coins.counted": (character, { coins }) => ({ ...character, coins }),
  "coins.paid": (character, { amount }) =>
    character.coins === undefined ? character : { ...character, coins: character.coins - amount },
  "armour.changed": (character, { armour }) => ({ ...character, armour }),
  "book.lost": (character, _event, { clock }) => ({ ...character, bookLostAt: clock }),
  "book.regained": (character) => ({ ...character, bookLostAt: undefined }),
} satisfies CharacterEvolvers;
