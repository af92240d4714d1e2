import { type CharacterEvent, type Prose, spanText } from "@dweomer/events";
import type { Character } from "../state";

/** What a character did in a fight, or what became of an effect on them, to follow the name. */
export function fightClause(event: CharacterEvent, character: Character, clock: number): Prose | string | undefined {
  switch (event.type) {
    case "fighter.joined":
      return "joins the fight";
    case "fighter.placed":
      return `acts on ${event.count}`;
    case "fighter.acted":
      return "is done for the round";
    case "fighter.left":
      return "leaves the fight";
    case "casting.timed":
      if (event.unread) return `has a casting time of “${event.unread}”`;
      return event.round ? `will be casting until round ${event.round} ends` : "may release this round";
    case "effect.began": {
      const lasting = event.endsAt === undefined ? "" : ` for ${spanText(event.endsAt - clock)}`;
      return ["is under ", { spell: event.name }, lasting];
    }
    case "effect.timed": {
      const spell = character.effects[event.effect]?.name ?? event.effect;
      return [`has ${spanText(Math.max(0, event.endsAt - clock))} of `, { spell }, " left"];
    }
    case "effect.ended":
      return ["sees ", { spell: character.effects[event.effect]?.name ?? event.effect }, " end"];
    default:
      return undefined;
  }
}
