import type { CombatEvent, FighterEvent } from "@dweomer/events";
import { present } from "../present";
import type { Character, Game } from "../state";

function withFighters(game: Game, change: (character: Character) => Character): Game["characters"] {
  return Object.fromEntries(
    Object.entries(game.characters).map(([id, each]) => [id, each.fighter ? change(each) : each]),
  );
}

function leaving(character: Character): Character {
  return {
    ...character,
    fighter: undefined,
    casting: character.casting && { ...character.casting, timing: undefined },
  };
}

export function evolveCombat(game: Game, event: CombatEvent): Game {
  if (event.type === "combat.began") return { ...game, combat: { round: 1, stage: "declare", sides: {} } };
  const combat = present(game.combat, "fight");
  switch (event.type) {
    case "initiative.rolled":
      return { ...game, combat: { ...combat, stage: "act" } };
    case "side.rolled":
      return { ...game, combat: { ...combat, sides: { ...combat.sides, [event.side]: event.face } } };
    case "round.ended": {
      const characters = withFighters(game, (each) => ({
        ...each,
        fighter: each.fighter && { side: each.fighter.side },
        // An interruption belongs to its round, and would otherwise stand for the next turn as well.
        lastCast: each.lastCast?.outcome === "interrupted" ? undefined : each.lastCast,
      }));
      return { ...game, characters, combat: { round: combat.round + 1, stage: "declare", sides: {} } };
    }
    case "combat.ended":
      return { ...game, characters: withFighters(game, leaving), combat: undefined };
  }
}

export function evolveFighter(character: Character, event: FighterEvent): Character {
  if (event.type === "fighter.joined") return { ...character, fighter: { side: event.side } };
  const fighter = present(character.fighter, "fighter");
  switch (event.type) {
    case "fighter.placed":
      return { ...character, fighter: { ...fighter, count: event.count } };
    case "fighter.acted":
      return { ...character, fighter: { ...fighter, acted: true } };
    case "fighter.left":
      return leaving(character);
    case "casting.timed": {
      const timing = { round: event.round, unread: event.unread };
      return { ...character, casting: { ...present(character.casting, "casting to time"), timing } };
    }
  }
}
