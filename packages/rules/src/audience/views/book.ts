import type { Book, SpellView, WholeCharacter } from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { SeenOpen, SeenTable } from "../../engine/scene/seen";
import { bookOf, highestLevelOf, tooHigh } from "../../engine/system/access";
import { kept } from "./kept";
import { sceneFor } from "./scene-for";
import { itemWays, spellWays } from "./ways";

function spellViews(caster: CasterRef, character: SeenOpen): Record<string, SpellView> {
  const { system, actor } = caster;
  const highest = highestLevelOf(actor);
  const views: Record<string, SpellView> = {};
  for (const spell of bookOf(actor)) {
    const { name, status, level } = spell;
    const outOfReach = level > highest ? tooHigh(actor, spell) : undefined;
    views[name] =
      status === "known"
        ? { status, level, ways: spellWays(caster, character, spell, outOfReach) }
        : { status, level, progress: system.progress?.(actor, spell) };
  }
  return views;
}

function draw(table: SeenTable, character: SeenOpen): Book {
  const casters = sceneFor(table, character).casters(character.id);
  const book: Book = { spells: {}, items: {} };
  for (const caster of casters) book.spells[caster.who.as] = spellViews(caster, character);
  for (const { id, spell } of character.items) if (spell) book.items[id] = itemWays(casters, character, id, spell);
  return book;
}

/** Today's price for each way to cast each of a character's spells. */
export const bookView = kept(draw);

/** A character's view with its book written in. */
export function withBook(character: WholeCharacter, { spells, items }: Book): WholeCharacter {
  const casters = Object.entries(character.casters).map(([as, caster]) => [as, { ...caster, spells: spells[as] }]);
  return {
    ...character,
    casters: Object.fromEntries(casters),
    items: character.items.map((item) => ({ ...item, ways: items[item.id] })),
  };
}
