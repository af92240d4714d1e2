import type { Clauses } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";
import { counted, remark } from "../../engine/text/words";

export const clauses = {
  "item.gained": ({ item }) => ["gains ", { spell: item.name }],
  "item.charged": untold,
  "item.lost"({ item, why }, { character }) {
    // A scroll that is used up needs no words beyond those of its casting.
    if (character.casting) return undefined;
    return ["no longer has ", { spell: character.items.find(({ id }) => id === item)?.name ?? "an item" }, remark(why)];
  },
  "coins.counted": ({ coins }) =>
    coins === undefined ? "no longer keeps a purse" : `now has ${counted(coins, "coin")}`,
  "coins.paid": untold,
  "armour.changed": ({ armour }) => `now wears ${counted(armour, "point")} of armour`,
  "book.lost": () => "is without the spellbook",
  "book.regained": () => "has the spellbook again",
} satisfies Clauses;
