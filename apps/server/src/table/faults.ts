import { type Refused, refuse } from "@dweomer/events";
import { UnreadableEntry } from "./stored-entry";
import type { World } from "./world";

export const UNAVAILABLE = refuse("unavailable", "The server could not finish that just now. Try again.");

/** A bug in the rules. Unlike a fault in the store, it would only happen again if the command were sent again. */
class RulesFault extends Error {}

export function reckon<Result>(rules: () => Result): Result {
  try {
    return rules();
  } catch (cause) {
    throw new RulesFault("Dweomer could not work that out, so nothing was changed. The host's log says why.", {
      cause,
    });
  }
}

export function refusalOfFault(world: World, table: string, error: unknown): Refused {
  world.report(error, table);
  if (error instanceof RulesFault) return refuse("invalid", error.message);
  return error instanceof UnreadableEntry ? refuse("unavailable", error.message) : UNAVAILABLE;
}
