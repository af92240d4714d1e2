import type { Refused } from "@dweomer/events";
import { refuse } from "@dweomer/events";
import { counted } from "../text/words";
import { NAME } from "./caster";

/** C13: a character without a purse is never short. */
export function shortOfCoins({ coins }: { coins?: number }, price: number): Refused | undefined {
  if (coins === undefined || coins >= price) return undefined;
  return refuse("cannot-afford", `That costs ${counted(price, "coin")}, and ${NAME} has ${coins}.`);
}
