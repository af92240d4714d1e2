import type { GameEvent } from "@dweomer/events";
import { present } from "../present";
import { without } from "../records";
import type { Character, Game } from "../state";
import { evolveCharacter, newCharacter } from "./character";

export function evolveGame(game: Game, event: GameEvent, seq: number): Game {
  switch (event.type) {
    case "clock.advanced":
      return { ...game, clock: event.to };
    case "options.changed":
      return { ...game, options: { ...game.options, ...event.options } };
    case "rules.edited": {
      const others = without(game.houseRules, event.table);
      return { ...game, houseRules: event.cells ? { ...others, [event.table]: event.cells } : others };
    }
    case "character.added":
      return withCharacter(game, newCharacter(event));
    default: {
      const character = present(game.characters[event.character], `character for ${event.type}`);
      return withCharacter(game, evolveCharacter(character, event, { clock: game.clock, seq }));
    }
  }
}

function withCharacter(game: Game, character: Character): Game {
  return { ...game, characters: { ...game.characters, [character.id]: character } };
}
