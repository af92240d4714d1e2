import type { CommandOf, WholeCharacter } from "@dweomer/events";
import { useTable } from "../../client/context";
import { hasRealDice } from "../members/real-dice";

/**
 * What a release says of its spell's dice. They wait if they are real ones. So do a player's outside a fight, for a spell
 * with no target, since a move that has rolled cannot be undone.
 */
export function useSpellDice(
  character: WholeCharacter,
  targets = character.casting?.targets,
): Pick<CommandOf<"release">, "spellDice"> {
  const { view, viewer } = useTable();
  const seat = viewer.role === "player" ? viewer.seat : undefined;
  const areReal = hasRealDice(view, seat) || hasRealDice(view, seat ?? character.lentTo ?? character.owner);
  return { spellDice: areReal || (seat && !view.combat && !targets) ? "wait" : "roll" };
}
