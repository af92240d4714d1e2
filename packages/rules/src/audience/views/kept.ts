import type { SeenOpen, SeenTable } from "../../engine/scene/seen";

/** All that the drawing of a character depends on, beyond the character. */
function surroundings({ game, room }: SeenTable): unknown[] {
  return [game.clock, game.combat?.round, game.options, game.houseRules, game.spellPrices, room.spells];
}

/** Draws again only when something has changed. A patch then skips, unread, whatever an entry left alone. */
export function kept<Drawing>(
  draw: (table: SeenTable, character: SeenOpen) => Drawing,
): (table: SeenTable, character: SeenOpen) => Drawing {
  const drawings = new WeakMap<SeenOpen, { against: unknown[]; drawing: Drawing }>();
  return (table, character) => {
    const against = surroundings(table);
    const last = drawings.get(character);
    if (last?.against.every((each, index) => each === against[index])) return last.drawing;
    const drawing = draw(table, character);
    drawings.set(character, { against, drawing });
    return drawing;
  };
}
