import { type Command, type Refused, refuse } from "@dweomer/events";
import type { Game } from "../../engine/state/game";
import { turnsOf } from "./order";

const CASTING: Command["type"][] = ["activate", "cast", "focus", "release"];

/**
 * C11: a player declares before initiative and releases at their moment. The DM is never held to the order.
 * A hidden fighter does not hold it up either, since the wait would give it away.
 */
export function outOfTurn({ combat, characters }: Game, command: Command): Refused | undefined {
  if (!combat || !CASTING.includes(command.type) || !("character" in command)) return undefined;
  const character = characters[command.character ?? ""];
  if (!character?.fighter) return undefined;
  const early = (reason: string): Refused => refuse("wrong-phase", reason);
  const { id, name } = character;

  if (combat.stage === "declare") {
    if (command.type === "activate") return undefined;
    return early(`In a fight, ${name} declares a spell by activating it, and then waits for initiative.`);
  }
  if (command.type === "focus") return undefined;
  if (command.type !== "release")
    return early(`Initiative has been rolled, so ${name} can declare a spell next round.`);
  const fighters = Object.values(characters).filter(({ fighter, visibility }) => fighter && visibility !== "hidden");
  return turnsOf(fighters, combat).get(id) === "now" ? undefined : early(`It is not ${name}'s moment to release.`);
}
