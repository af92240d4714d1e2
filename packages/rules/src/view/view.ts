import type { Audience, CharacterView, Stands, View, Visibility } from "@dweomer/events";
import { combatView } from "../combat/view";
import { roundSeconds } from "../options";
import { formerSeatsOf, seatsOf } from "../room/seats";
import { optionsOf } from "../rulebook";
import type { Character, Table } from "../state";
import { visibilityOf } from "../visibility";
import { activityOf, characterView } from "./character";

/** The table as one audience may see it. For any moment but the newest, pass `stands`. */
export function viewOf(table: Table, audience: Audience, stands?: Stands): View {
  const { seq, room, game } = table;
  const sight = (character: Character): Visibility => (audience === "dm" ? "open" : visibilityOf(character, stands));
  // In order of id, since the order of arrival would say how long a revealed character had been hiding.
  const inSight = (characters: Record<string, Character>): Character[] =>
    Object.values(characters)
      .filter((character) => sight(character) !== "hidden")
      .sort((one, other) => (one.id < other.id ? -1 : 1));
  const draw = (character: Character): CharacterView =>
    sight(character) === "open"
      ? characterView(table, character, audience)
      : { name: character.name, visibility: "masked", activity: activityOf(character) };

  const { number, first, name, ended } = room.session;
  const seen = inSight(game.characters);
  return {
    seq,
    name: room.name,
    clock: game.clock,
    roundSeconds: roundSeconds(game),
    options: optionsOf(table),
    seats: seatsOf(room),
    formerSeats: formerSeatsOf(room),
    closed: room.closed,
    nextTable: room.nextTable,
    characters: Object.fromEntries(seen.map((character) => [character.id, draw(character)])),
    retired: Object.fromEntries(inSight(game.retired).map(({ id, name }) => [id, { name }])),
    combat: game.combat && combatView(game.combat, seen, audience),
    camp: game.camp && { began: game.camp.began },
    spellsChangedAt: room.spellsChangedAt,
    spellPrices: audience === "dm" ? game.spellPrices : {},
    session: { number, first, name, ended },
    disputes: room.disputes.length > 0 ? room.disputes : undefined,
  };
}
