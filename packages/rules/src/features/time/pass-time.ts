import { LIMITS } from "@dweomer/events";
import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import type { Game } from "../../engine/state/game";
import { is } from "../../engine/statechart/activity";
import type { Due } from "../../engine/system/deeds";
import { effectDues } from "../effects/decide";
import { comeRound } from "../health/wounds";
import { nightDue } from "../rest/decide";
import { studyDues } from "../study/dues";

/** A due that never clears would hang the server, so it is treated as the bug it is. */
const MOST_DUES_AT_ONE_MOMENT = 100 * LIMITS.characters;

function earliest(dues: (Due | undefined)[]): Due | undefined {
  return dues.reduce((first, due) => (due && (!first || due.at < first.at) ? due : first), undefined);
}

function nextDueOf(scene: Scene, character: Character): Due | undefined {
  const { id, wakesAt } = character;
  if (is(character, "dead")) return earliest(effectDues(scene, id));
  return earliest([
    ...effectDues(scene, id),
    wakesAt === undefined ? undefined : { at: wakesAt, happen: () => comeRound(scene, id) },
    ...studyDues(scene, id),
    ...scene.casters(id).flatMap(({ system, actor }) => system.dues?.(actor) ?? []),
    nightDue(scene, id),
  ]);
}

/**
 * C1: whatever falls due up to `end` happens at its own moment and in order, so one long step equals many short ones.
 * It stops early at the first moment for which `enough` holds.
 */
export function passTime(scene: Scene, end: number, enough: (game: Game) => boolean = () => false): void {
  // A character's next due changes only when the character does.
  const known = new WeakMap<Character, Due | undefined>();
  const dueOf = (character: Character): Due | undefined => {
    if (!known.has(character)) known.set(character, nextDueOf(scene, character));
    return known.get(character);
  };
  for (let atThisMoment = 0; atThisMoment < MOST_DUES_AT_ONE_MOMENT; atThisMoment += 1) {
    const due = earliest(Object.values(scene.game.characters).map(dueOf));
    if (due && due.at <= scene.game.clock) due.happen();
    else if (scene.game.clock >= end || enough(scene.game)) return;
    else {
      scene.emit({ type: "clock.advanced", to: Math.min(due?.at ?? end, end) });
      atThisMoment = 0;
    }
  }
  throw new Error("Something falls due again and again.");
}

/** After a command: lets happen whatever it has made due at once. */
export function settleDues(scene: Scene): void {
  passTime(scene, scene.game.clock);
}
