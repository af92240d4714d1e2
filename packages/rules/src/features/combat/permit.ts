import { type Command, type Refused, refuse } from "@dweomer/events";
import type { Game } from "../../engine/state/game";
import { openOrder } from "../order/turns";

const CASTING: Command["type"][] = ["activate", "cast", "focus", "release"];

/** C11: an action is declared before initiative. The surprised can name theirs for the round after. */
function tooLateToDeclare({ combat, characters }: Game, ids: string[]): Refused | undefined {
  const late = ids.map((id) => characters[id]).find((each) => each?.fighter && !each.fighter.surprised);
  if (combat?.stage !== "act" || !late) return undefined;
  return refuse("wrong-phase", `Initiative has been rolled, so ${late.name} can declare an action next round.`);
}

/** C11: a player declares before initiative and releases at their moment. The DM is never held to the order. */
export function outOfTurn(game: Game, command: Command): Refused | undefined {
  const { combat, characters } = game;
  if (command.type === "declare") return tooLateToDeclare(game, command.characters);
  if (!CASTING.includes(command.type) || !("character" in command)) return undefined;
  const character = characters[command.character ?? ""];
  const early = (reason: string): Refused => refuse("wrong-phase", reason);
  if (character?.awaited) return early(`${character.name} must roll ${character.awaited} first.`);
  if (!combat || !character?.fighter) return undefined;
  const { id, name } = character;
  if (character.fighter.surprised) return early(`${name} is surprised, and can cast next round.`);

  if (combat.stage === "declare") {
    if (command.type === "activate") return undefined;
    if (character.casting) return early(`${name} must wait for round ${combat.round}'s initiative.`);
    return early(`In a fight, ${name} declares a spell by activating it, and then waits for initiative.`);
  }
  if (command.type === "focus") return undefined;
  if (command.type !== "release")
    return early(`Initiative has been rolled, so ${name} can declare a spell next round.`);
  return openOrder(game, combat)[id]?.turn === "now" ? undefined : early(`It is not ${name}'s moment to release.`);
}
