import type { Balance, BalanceQuestion, LevelBalance, Misfortune, Refused, Viewer } from "@dweomer/events";
import { classLike, isRefused, MISFORTUNES, refuse } from "@dweomer/events";
import { sumOf } from "../../engine/dice/dice";
import type { Table } from "../../engine/scene/table";
import { present } from "../../engine/state/present";
import { AVERAGE_SCORES } from "../../features/characters/add-character";
import { type Night, restedCaster, type Sample } from "./day";
import { type Day, type Position, playDay, positionOf } from "./positions";
import { seededDice } from "./seeded-dice";
import { type Setting, settingOf } from "./setting";
import { playSlice, type Tally } from "./slice";
import { count, type Histogram, spreadOf } from "./spread";

/** The nights are tried after one day in this many, since each needs a further day to measure it. */
const DAYS_PER_NIGHT = 5;
/** A level's positions are forgotten when its slice ends, so a level that is begun gets longer than other slices. */
const WORK_PER_LEVEL = 1_000_000;

/** Its `done` and `total` count days. */
interface LevelTally extends Tally {
  level: number;
  standard?: number;
  spellLevels: Histogram;
  attempts: Histogram;
  released: Histogram;
  /** Days with at least one. */
  misfortunes: Record<Misfortune, number>;
  /** Spell levels of the days that were followed by a night, and of a further day after no night and after each kind. */
  nights: Record<"before" | "noNight" | Night, number>;
}

export interface BalanceTally extends Tally {
  system: string;
  levels: LevelTally[];
}

function emptyTally({ system }: Setting, { levels, runs }: BalanceQuestion): BalanceTally {
  const tallies = levels.map((level) => ({
    level,
    done: 0,
    total: 1,
    spellLevels: {},
    attempts: {},
    released: {},
    misfortunes: { failure: 0, mishap: 0, unconsciousness: 0, death: 0 },
    nights: { before: 0, noNight: 0, fullNight: 0, brokenNight: 0 },
  }));
  return { done: 0, total: levels.length * runs, system: system.name, levels: tallies };
}

function sampleOf(question: BalanceQuestion, level: number): Sample {
  return {
    as: question.class,
    level,
    abilities: { ...AVERAGE_SCORES, ...question.abilities },
    tallies: question.tallies,
  };
}

/** The spell levels of the same caster's day under the standard system, which rolls nothing. */
function standardDay({ table, system: tested }: Setting, sample: Sample): number | Refused {
  const system = present(
    table.systems.find(({ standard }) => standard),
    "standard system",
  );
  const as = classLike(system.classes, sample.as, tested.classes[sample.as]?.list);
  const caster = restedCaster({ table, system }, { ...sample, as, tallies: undefined });
  const day = isRefused(caster) ? caster : playDay(positionOf(caster), seededDice());
  return isRefused(day) ? day : day.spellLevels;
}

/** Each further day has the first one's luck, so that the night alone makes the difference. */
function tryNights({ nights, done }: LevelTally, { spellLevels, evening }: Day, seed: number): Refused | undefined {
  const mornings = [
    ["noNight", evening],
    ["fullNight", evening.fullNight(seededDice(seed, done, 1))],
    ["brokenNight", evening.brokenNight(seededDice(seed, done, 2))],
  ] as const;
  nights.before += spellLevels;
  for (const [night, morning] of mornings) {
    const day = playDay(morning, seededDice(seed, done));
    if (isRefused(day)) return day;
    nights[night] += day.spellLevels;
  }
  return undefined;
}

function playRun(rested: Position, tally: LevelTally, { runs, seed }: BalanceQuestion): Refused | undefined {
  // Every level has the same luck, which keeps the chart smooth.
  const day = playDay(rested, seededDice(seed, tally.done));
  if (isRefused(day)) return day;
  // Counted from the last day, so that the first rough chart does not wait for a night.
  const refused = (runs - 1 - tally.done) % DAYS_PER_NIGHT === 0 ? tryNights(tally, day, seed) : undefined;
  tally.done += 1;
  count(tally.spellLevels, day.spellLevels);
  count(tally.attempts, day.attempts);
  count(tally.released, day.released);
  for (const misfortune of day.misfortunes) tally.misfortunes[misfortune] += 1;
  return refused;
}

function playLevel(setting: Setting, question: BalanceQuestion, tally: LevelTally): Refused | undefined {
  const sample = sampleOf(question, tally.level);
  const caster = restedCaster(setting, sample);
  if (isRefused(caster)) return caster;
  const standard = tally.standard ?? standardDay(setting, sample);
  if (isRefused(standard)) return standard;
  tally.standard = standard;

  // Every level gets one day before any gets more, so that a rough chart is drawn early.
  tally.total = tally.done === 0 ? 1 : question.runs;
  const rested = positionOf(caster);
  const played = playSlice(tally, () => playRun(rested, tally, question), WORK_PER_LEVEL);
  if (isRefused(played)) return refuse(played.refusal.code, `At level ${tally.level}: ${played.refusal.message}`);
  return undefined;
}

/** Plays the next slice of a system's standard days, and adds it to the tally. Without `soFar`, it is the first. */
export function playDays(
  table: Table,
  viewer: Viewer,
  question: BalanceQuestion,
  soFar?: BalanceTally,
): BalanceTally | Refused {
  const setting = settingOf(table, viewer, question.system);
  if (isRefused(setting)) return setting;
  const tally = soFar ?? emptyTally(setting, question);
  const shortOf = (runs: number): LevelTally | undefined => tally.levels.find(({ done }) => done < runs);
  return playSlice(tally, () => {
    const refused = playLevel(setting, question, present(shortOf(1) ?? shortOf(question.runs), "level to play"));
    tally.done = sumOf(tally.levels.map(({ done }) => done));
    return refused;
  });
}

/** What a day of 30 attempts left unspent was not given back, so it counts on neither side. */
function regainedOf({ before, noNight, fullNight, brokenNight }: LevelTally["nights"]): LevelBalance["regained"] {
  const spent = before - noNight;
  const shareOf = (next: number): number => Math.min(1, Math.max(0, (next - noNight) / spent));
  return spent > 0 ? { fullNight: shareOf(fullNight), brokenNight: shareOf(brokenNight) } : undefined;
}

function levelBalanceOf(tally: LevelTally): LevelBalance {
  const { level, done: runs, standard = 0, misfortunes, nights } = tally;
  const chances = Object.fromEntries(MISFORTUNES.map((misfortune) => [misfortune, misfortunes[misfortune] / runs]));
  return {
    level,
    runs,
    spellLevels: spreadOf(tally.spellLevels),
    standard,
    attempts: spreadOf(tally.attempts),
    released: spreadOf(tally.released),
    chances: chances as LevelBalance["chances"],
    regained: regainedOf(nights),
  };
}

/** The figures so far, for each level that has been played at all. */
export function balanceOf(question: BalanceQuestion, { system, levels }: BalanceTally): Balance {
  const { as, abilities } = sampleOf(question, 1);
  const played = levels.filter(({ done }) => done > 0);
  return { system, class: as, abilities, seed: question.seed, levels: played.map(levelBalanceOf) };
}
