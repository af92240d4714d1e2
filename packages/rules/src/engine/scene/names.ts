import { capitalised, DM, SIDES } from "@dweomer/events";
import type { SeenTable } from "./seen";
import type { World } from "./table";

export const SIDE_NAMES = { party: "the party", foes: "the enemy" };

/** Dice are rolled for a character, a seat, a side or the DM. A monster's are rolled just before it exists. */
export function rollerName({ game, room }: World | SeenTable, who: string): string {
  const named = game.characters[who] ?? room.seats[who];
  if (named) return named.name;
  if (who === DM) return "The DM";
  const side = SIDES.find((each) => each === who);
  return side ? capitalised(SIDE_NAMES[side]) : "A monster";
}
