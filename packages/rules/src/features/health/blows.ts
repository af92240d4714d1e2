import { type EventOf, type Refused, refuse, type Viewer } from "@dweomer/events";
import type { Game } from "../../engine/state/game";
import { absent } from "../../engine/state/visibility";
import { is } from "../../engine/statechart/activity";
import { likelyStriker } from "../order/striker";
import { openOrder, orderOf } from "../order/turns";

/** Who struck, and any ruling that it was or was not on its victim's count. */
export interface Blow {
  by?: string;
  simultaneous?: boolean;
}

export function namedTwice(targets: { character: string }[]): Refused | undefined {
  const ids = new Set(targets.map(({ character }) => character));
  return ids.size < targets.length ? refuse("invalid", "A character is named twice among the targets.") : undefined;
}

/** The blow that a command deals. A player's is never put down to a hidden fighter. */
export function blowOf(game: Game, sender: Viewer, { by, simultaneous }: Blow, victims: string[]): Blow | Refused {
  const { combat, characters } = game;
  if (by !== undefined) return absent(game, sender, by) ?? { by, simultaneous };
  if (!combat) return { simultaneous };
  const fighters = sender.role === "dm" ? orderOf(Object.values(characters), combat) : openOrder(game, combat);
  return { by: likelyStriker({ ...combat, fighters }, victims), simultaneous };
}

/** C11: a blow on a caster's own count is simultaneous with the casting. There is nothing to judge for anyone else. */
export function judge(
  { combat, characters }: Game,
  id: string,
  { by, simultaneous }: Blow,
): EventOf<"hp.lost">["blow"] {
  const victim = characters[id];
  if (!victim || !is(victim, "casting")) return undefined;
  const countOf = (who = ""): number | undefined =>
    combat && characters[who] && orderOf([characters[who]], combat)[who]?.count;
  const [count, due] = [countOf(by), countOf(id)];
  const judged = count !== undefined && count === due;
  if (simultaneous !== undefined && simultaneous !== judged) return { simultaneous, overruled: true };
  return count === undefined ? undefined : { simultaneous: judged, by, count, due };
}
