import type { GameEvent } from "@dweomer/events";
import { evolveCombat } from "../combat/evolve";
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
    case "spell.priced": {
      const others = without(game.spellPrices, event.spell);
      return { ...game, spellPrices: event.coins > 0 ? { ...others, [event.spell]: event.coins } : others };
    }
    case "combat.began":
    case "initiative.rolled":
    case "side.rolled":
    case "round.ended":
    case "combat.ended":
      return evolveCombat(game, event);
    case "camp.made":
      return { ...game, camp: event.camp };
    case "camp.struck":
    case "downtime.began":
      return { ...game, camp: undefined };
    case "camp.ambushed":
    case "camp.resumed":
    case "dice.rolled":
      return game;
    case "character.retired": {
      const retired = {
        ...game.retired,
        [event.character]: present(game.characters[event.character], "character to retire"),
      };
      return { ...game, retired, characters: without(game.characters, event.character) };
    }
    case "character.recalled": {
      const character = present(game.retired[event.character], "character to recall");
      return withCharacter({ ...game, retired: without(game.retired, event.character) }, character);
    }
    case "character.cleared":
      return { ...game, characters: without(game.characters, event.character) };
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
