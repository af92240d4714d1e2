import { type CommandOf, DAWN, DAY, HOUR, LIMITS, nextTimeOfDay, type Refused, refuse } from "@dweomer/events";
import type { Deciders } from "../../engine/scene/feature";
import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import { is } from "../../engine/statechart/activity";
import { endSleep, endStudy, studyInHand } from "../activity/upsets";
import { cannotSettle } from "../camp/decide";
import { fallAsleep } from "../rest/decide";
import { passTime } from "../time/pass-time";
import { Agenda } from "./agenda";

const BEDTIME = 22 * HOUR;
const MOST_DAYS = 365;

/** A sitting that ends within the day. A longer one is a work that runs through the nights (SR8). */
function atShortStudy({ study }: Character): boolean {
  return study !== undefined && study.ends - study.began < DAY;
}

/** Keeps everyone at their agendas until `end`, or until `enough`. */
function work(scene: Scene, agendas: Agenda[], end: number, withPlans: boolean, enough = (): boolean => false): void {
  const restless = (): Agenda[] => agendas.filter((agenda) => agenda.restless);
  while (scene.game.clock < end && (restless().length > 0 || !enough())) {
    for (const agenda of restless()) agenda.carryOn(withPlans);
    passTime(scene, end, () => restless().length > 0 || enough());
  }
}

/** Everyone sleeps until dawn and until their night is full. Work that can be taken up tomorrow stops for it. */
function sleepThrough(scene: Scene, ids: string[]): void {
  const party = (): Character[] => ids.map((id) => scene.character(id));
  for (const character of party()) {
    const { id } = character;
    if (atShortStudy(character) && studyInHand(scene, id)?.rules.unfinished) endStudy(scene, id, false);
  }
  const dawn = nextTimeOfDay(scene.game.clock, DAWN);
  const stillUp = (): Character[] => party().filter((each) => is(each, "free"));
  const unrested = (each: Character): boolean => (is(each, "asleep") ? !each.night?.full : atShortStudy(each));
  const isMorning = (): boolean => scene.game.clock >= dawn && !party().some(unrested);
  do {
    const { clock } = scene.game;
    for (const { id } of stillUp()) fallAsleep(scene, id, true);
    passTime(scene, clock < dawn ? dawn : clock + DAY, () => isMorning() || stillUp().length > 0);
  } while (!isMorning());
  for (const each of party()) if (is(each, "asleep")) endSleep(scene, each.id);
}

/** Days or weeks by the ordinary rules: a day's plans, a night's sleep, and each morning's routine. */
function downtime(scene: Scene, { days, plans }: CommandOf<"downtime">): Refused | undefined {
  const ids = plans.map(({ character }) => character);
  if (new Set(ids).size < ids.length) return refuse("invalid", "A character has two queues of plans.");
  const longest = Math.min(MOST_DAYS, Math.floor(LIMITS.downtimeDays / ids.length));
  if (days && days > longest)
    return refuse("too-large", `For ${ids.length} characters, one downtime is at most ${longest} days.`);
  const agendas = plans.map(({ character, queue }) => new Agenda(scene, character, queue));
  if (!days && agendas.every(({ done }) => done))
    return refuse("invalid", "Say how many days pass, or give someone a plan.");
  const refused = cannotSettle(scene, ids) ?? agendas.map((agenda) => agenda.hopeless()).find(Boolean);
  if (refused) return refused;

  scene.emit({ type: "downtime.began" });
  const timeOfDay = scene.game.clock % DAY;
  const isNight = timeOfDay >= BEDTIME || timeOfDay < DAWN;
  if (isNight || ids.some((id) => is(scene.character(id), "asleep"))) sleepThrough(scene, ids);
  for (let day = 0; day < (days ?? longest) && (days || !agendas.every(({ done }) => done)); day += 1) {
    work(scene, agendas, nextTimeOfDay(scene.game.clock, BEDTIME), true);
    sleepThrough(scene, ids);
    for (const agenda of agendas) agenda.endDay();
  }
  // The last morning is for getting ready, however long a great caster's spells take.
  const busyBefore = new Set(ids.filter((id) => scene.character(id).study));
  work(scene, agendas, scene.game.clock + 7 * DAY, false, () =>
    ids.every((id) => busyBefore.has(id) || !scene.character(id).study),
  );
  for (const agenda of agendas) agenda.close();
  return undefined;
}

export const deciders = { downtime } satisfies Deciders;
