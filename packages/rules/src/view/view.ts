import type { Audience, CharacterView, Stands, View } from "@dweomer/events";
import { roundSeconds } from "../options";
import { optionsOf } from "../rulebook";
import type { Table } from "../state";
import { visibilityOf } from "../visibility";
import { activityOf, characterView } from "./character";

/** The table as one audience may see it. For any moment but the newest, pass `stands`. */
export function viewOf(table: Table, audience: Audience, stands?: Stands): View {
  const { seq, room, game } = table;
  const characters: Record<string, CharacterView> = {};
  // In order of id, since the order of arrival would say how long a revealed character had been hiding.
  for (const id of Object.keys(game.characters).sort()) {
    const character = game.characters[id];
    const visibility = audience === "dm" ? "open" : visibilityOf(character, stands);
    if (!character || visibility === "hidden") continue;
    if (visibility === "masked") characters[id] = { name: character.name, visibility, activity: activityOf(character) };
    else characters[id] = characterView(table, character, audience);
  }
  const { name, seats } = room;
  return {
    seq,
    name,
    clock: game.clock,
    roundSeconds: roundSeconds(game),
    options: optionsOf(table),
    seats,
    characters,
  };
}
