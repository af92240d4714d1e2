import { type CommandOf, DAWN, DAY, LIMITS, MINUTE, nextTimeOfDay, type Refused, refuse } from "@dweomer/events";
import type { Scene } from "../scene";
import type { Character, Game } from "../state";
import type { Due } from "../system";
import { effectDues } from "./effects";
import { comeRound } from "./health";
import { studyDues } from "./sitting";
import { nightDue } from "./sleep";

/** A due that never clears would hang the server, so it is treated as the bug it is. */
const MOST_DUES_AT_ONE_MOMENT = 100 * LIMITS.characters;

function earliest(dues: (Due | undefined)[]): Due | undefined {
  return dues.reduce((first, due) => (due && (!first || due.at < first.at) ? due : first), undefined);
}

function nextDueOf(scene: Scene, { id, phase, wakesAt }: Character): Due | undefined {
  if (phase === "dead") return earliest(effectDues(scene, id));
  return earliest([
    ...effectDues(scene, id),
    wakesAt === undefined ? undefined : { at: wakesAt, happen: () => comeRound(scene, id) },
    ...studyDues(scene, id),
    ...scene.actors(id).flatMap((actor) => actor.system.dues?.(actor) ?? []),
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

function isReady({ phase, night, wakesAt }: Character): boolean {
  return phase === "sleeping" ? night?.full === true : phase !== "studying" && wakesAt === undefined;
}

function everyoneReady(game: Game): boolean {
  return Object.values(game.characters).every(isReady);
}

export function advance(scene: Scene, { minutes, seconds, until }: CommandOf<"advance">): Refused | undefined {
  if ([minutes, seconds, until].filter(Boolean).length !== 1) {
    return refuse("invalid", 'Say how far to move the clock with one of "minutes", "seconds" and "until".');
  }
  const { clock } = scene.game;
  if (until === "ready") {
    if (everyoneReady(scene.game)) return refuse("invalid", "Nobody is waiting on a night, a study or a faint.");
    passTime(scene, clock + 365 * DAY, everyoneReady);
  } else if (until === "dawn") passTime(scene, nextTimeOfDay(clock, DAWN));
  else passTime(scene, clock + (seconds ?? (minutes ?? 0) * MINUTE));
  return undefined;
}
