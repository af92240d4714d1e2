import { type Camp, type CommandOf, DAY, MINUTE, type Refused, refuse } from "@dweomer/events";
import type { Deciders } from "../../engine/scene/feature";
import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import type { Game } from "../../engine/state/game";
import { is } from "../../engine/statechart/activity";
import { makeReady } from "../activity/make-ready";
import { endSleep } from "../activity/upsets";
import { fallAsleep } from "../rest/decide";
import { passTime } from "../time/pass-time";

const NO_CAMP = refuse("wrong-phase", "There is no broken camp.");

/** Whoever is casting, or fighting, cannot simply lie down. */
export function cannotSettle(scene: Scene, ids: string[]): Refused | undefined {
  if (scene.game.combat) return refuse("wrong-phase", "End the fight first.");
  const casters = ids.filter((id) => scene.game.characters[id]?.casting);
  return casters.reduce<Refused | undefined>((refused, id) => refused ?? makeReady(scene, id), undefined);
}

function campersOf({ characters }: Game, camp: Camp): Character[] {
  return camp.characters.flatMap((id) => characters[id] ?? []);
}

function onWatch({ watches }: Camp, id: string, clock: number): boolean {
  return watches.some(({ character, from, until }) => character === id && from <= clock && clock < until);
}

function shouldLieDown(game: Game, camp: Camp): Character[] {
  return campersOf(game, camp).filter((each) => is(each, "free") && !onWatch(camp, each.id, game.clock));
}

/** Nobody waits for a camper whom no morning would find rested: the dead, the dying, or one at a work of days. */
function awaitsRest(camper: Character, { began }: Camp): boolean {
  const { night, restedAt = -1, wakesAt, study } = camper;
  if (restedAt > began || (is(camper, "asleep") && night?.full)) return false;
  const freeAt = is(camper, "fallen") ? wakesAt : (study?.ends ?? began);
  return freeAt !== undefined && freeAt < began + DAY;
}

function isOver(game: Game, camp: Camp): boolean {
  if (camp.ends !== undefined) return game.clock >= camp.ends;
  return (
    camp.watches.every(({ until }) => until <= game.clock) &&
    !campersOf(game, camp).some((each) => awaitsRest(each, camp))
  );
}

function wake(scene: Scene, campers: Character[]): void {
  for (const camper of campers) if (is(camper, "asleep")) endSleep(scene, camper.id);
}

/** Runs the night from one change of the watch to the next, by the ordinary rules of sleep (C7). */
function passNight(scene: Scene, camp: Camp, ambushAfter: number | undefined): void {
  const ambush = scene.game.clock + (ambushAfter ?? Infinity) * MINUTE;
  const changes = [...camp.watches.flatMap(({ from, until }) => [from, until]), camp.ends ?? Infinity, ambush];
  while (scene.game.clock < ambush && !isOver(scene.game, camp)) {
    const { clock } = scene.game;
    wake(
      scene,
      campersOf(scene.game, camp).filter(({ id }) => onWatch(camp, id, clock)),
    );
    for (const { id } of shouldLieDown(scene.game, camp)) fallAsleep(scene, id, camp.restful);
    const next = Math.min(clock + DAY, ...changes.filter((at) => at > clock));
    passTime(scene, next, (game) => isOver(game, camp) || shouldLieDown(game, camp).length > 0);
  }
  scene.emit({ type: isOver(scene.game, camp) ? "camp.struck" : "camp.ambushed" });
  wake(scene, campersOf(scene.game, camp));
}

function makeCamp(scene: Scene, command: CommandOf<"camp">): Refused | undefined {
  const { watches = [], restful = true, minutes, ambushAfter } = command;
  const characters = [...new Set(command.characters)];
  const stray = watches.find(({ character }) => !characters.includes(character));
  if (stray) return refuse("invalid", `"${stray.character}" cannot stand a watch without being in the camp.`);
  const refused = cannotSettle(scene, characters);
  if (refused) return refused;

  const began = scene.game.clock;
  const after = (span: number): number => began + span * MINUTE;
  const camp: Camp = {
    began,
    ends: minutes && after(minutes),
    restful,
    characters,
    watches: watches.map((watch) => ({
      character: watch.character,
      from: after(watch.from),
      until: after(watch.from + watch.minutes),
    })),
  };
  scene.emit({ type: "camp.made", camp });
  passNight(scene, camp, ambushAfter);
  return undefined;
}

function resumeCamp(scene: Scene, { ambushAfter }: CommandOf<"resume-camp">): Refused | undefined {
  const { camp } = scene.game;
  if (!camp) return NO_CAMP;
  const refused = cannotSettle(scene, camp.characters);
  if (refused) return refused;
  scene.emit({ type: "camp.resumed" });
  passNight(scene, camp, ambushAfter);
  return undefined;
}

function strikeCamp(scene: Scene): Refused | undefined {
  if (!scene.game.camp) return NO_CAMP;
  scene.emit({ type: "camp.struck" });
  return undefined;
}

export const deciders = { camp: makeCamp, "resume-camp": resumeCamp, "strike-camp": strikeCamp } satisfies Deciders;
