import { type Camp, type CommandOf, DAY, MINUTE, type Refused, refuse } from "@dweomer/events";
import { isOfParty } from "@dweomer/events/plays";
import type { Deciders } from "../../engine/scene/feature";
import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import type { Game } from "../../engine/state/game";
import { is } from "../../engine/statechart/activity";
import { makeReady } from "../activity/make-ready";
import { endSleep } from "../activity/upsets";
import { endNaps, fallAsleep } from "../rest/decide";
import { getReady } from "../study/routine";
import { passTime } from "../time/pass-time";

const NO_CAMP = refuse("wrong-phase", "There is no broken camp.");

/** Whoever is casting, or fighting, cannot simply lie down. */
export function cannotSettle(scene: Scene, ids: string[]): Refused | undefined {
  if (scene.game.combat) return refuse("wrong-phase", "End the fight first.");
  endNaps(scene, ids);
  const casters = ids.filter((id) => scene.game.characters[id]?.casting);
  return casters.reduce<Refused | undefined>((refused, id) => refused ?? makeReady(scene, id), undefined);
}

/** The DM's casters outside the party, who rest when it does. Any who are already asleep are left alone. */
export function offStage({ characters }: Game, others: string[]): string[] {
  const casters = Object.values(characters).filter((each) => Object.keys(each.casters).length > 0);
  return casters
    .filter((each) => !isOfParty(each) && !is(each, "asleep") && !others.includes(each.id))
    .map(({ id }) => id);
}

function atTheTable({ characters }: Game, ids: string[] = []): Character[] {
  return ids.flatMap((id) => characters[id] ?? []);
}

function sleepersOf(game: Game, { characters, offStage = [] }: Camp): Character[] {
  return atTheTable(game, [...characters, ...offStage]);
}

function onWatch({ watches }: Camp, id: string, clock: number): boolean {
  return watches.some(({ character, from, until }) => character === id && from <= clock && clock < until);
}

function shouldLieDown(game: Game, camp: Camp): Character[] {
  return sleepersOf(game, camp).filter((each) => is(each, "free") && !onWatch(camp, each.id, game.clock));
}

/** Whether the camp waits for this camper's full night. It does not for the dead, the dying, or one busy for days. */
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
    !atTheTable(game, camp.characters).some((each) => awaitsRest(each, camp))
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
      sleepersOf(scene.game, camp).filter(({ id }) => onWatch(camp, id, clock)),
    );
    for (const { id } of shouldLieDown(scene.game, camp)) fallAsleep(scene, id, camp.restful);
    const next = Math.min(clock + DAY, ...changes.filter((at) => at > clock));
    passTime(scene, next, (game) => isOver(game, camp) || shouldLieDown(game, camp).length > 0);
  }
  scene.emit({ type: isOver(scene.game, camp) ? "camp.struck" : "camp.ambushed" });
  wake(scene, sleepersOf(scene.game, camp));
  if (!scene.game.camp) for (const { id } of atTheTable(scene.game, camp.offStage)) getReady(scene, id);
}

function makeCamp(scene: Scene, command: CommandOf<"camp">): Refused | undefined {
  const { watches = [], restful = true, minutes, ambushAfter, awake = [], secondsBefore, secondsAfter } = command;
  const characters = [...new Set(command.characters)];
  const stray = watches.find(({ character }) => !characters.includes(character));
  if (stray) return refuse("invalid", `"${stray.character}" cannot stand a watch without being in the camp.`);
  const refused = cannotSettle(scene, characters);
  if (refused) return refused;

  if (secondsBefore) passTime(scene, scene.game.clock + secondsBefore);
  const began = scene.game.clock;
  const after = (span: number): number => began + span * MINUTE;
  const camp: Camp = {
    began,
    ends: minutes && after(minutes),
    restful,
    characters,
    offStage: offStage(scene.game, [...characters, ...awake]),
    watches: watches.map((watch) => ({
      character: watch.character,
      from: after(watch.from),
      until: after(watch.from + watch.minutes),
    })),
  };
  scene.emit({ type: "camp.made", camp });
  passNight(scene, camp, ambushAfter);
  if (secondsAfter && !scene.game.camp) passTime(scene, scene.game.clock + secondsAfter);
  return undefined;
}

/** The night goes on from where it was broken: whatever was still to come is later by the time lost. */
function putBack({ brokenAt, ...camp }: NonNullable<Game["camp"]>, clock: number): Camp {
  const broken = brokenAt ?? clock;
  const lost = clock - broken;
  const watches = camp.watches.map(({ character, from, until }) => ({
    character,
    from: from < broken ? from : from + lost,
    until: until <= broken ? until : until + lost,
  }));
  return { ...camp, watches, ends: camp.ends && camp.ends + lost };
}

function resumeCamp(scene: Scene, { ambushAfter }: CommandOf<"resume-camp">): Refused | undefined {
  if (!scene.game.camp) return NO_CAMP;
  const camp = putBack(scene.game.camp, scene.game.clock);
  const refused = cannotSettle(scene, camp.characters);
  if (refused) return refused;
  scene.emit({ type: "camp.resumed", camp });
  passNight(scene, camp, ambushAfter);
  return undefined;
}

function strikeCamp(scene: Scene): Refused | undefined {
  if (!scene.game.camp) return NO_CAMP;
  scene.emit({ type: "camp.struck" });
  return undefined;
}

export const deciders = { camp: makeCamp, "resume-camp": resumeCamp, "strike-camp": strikeCamp } satisfies Deciders;
