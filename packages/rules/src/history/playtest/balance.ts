import type { Balance, BalanceQuestion, LevelBalance, Misfortune, Refused, Viewer } from "@dweomer/events";
import { classLike, isRefused, LIMITS, MISFORTUNES, refuse } from "@dweomer/events";
import { type Die, sumOf } from "../../engine/dice/dice";
import type { Table } from "../../engine/scene/table";
import { metered } from "../../engine/scene/work";
import { FULL_NIGHT_HOURS } from "../../engine/state/nights";
import { present } from "../../engine/state/present";
import { AVERAGE_SCORES } from "../../features/characters/add-character";
import { type Day, passNight, playDay, restedCaster, type Sample } from "./day";
import { Sandbox } from "./sandbox";
import { seededDice } from "./seeded-dice";
import { type Setting, settingOf } from "./setting";
import { playSlice, type Tally, tooManyRuns } from "./slice";
import { count, type Histogram, spreadOf } from "./spread";

/** Every level gets this many days before any gets more, so that a chart is drawn early and sharpens evenly. */
const ROUGH_RUNS = [1, 5, 25];
/** The nights are tried after one day in this many, since each needs a further day to measure it. */
const DAYS_PER_NIGHT = 5;
const NIGHT_HOURS = { fullNight: FULL_NIGHT_HOURS, brokenNight: FULL_NIGHT_HOURS / 2 };

interface LevelTally {
  level: number;
  runs: number;
  work: number;
  standard?: number;
  spellLevels: Histogram;
  attempts: Histogram;
  released: Histogram;
  /** Days with at least one. */
  misfortunes: Record<Misfortune, number>;
  /** Spell levels of the days that were followed by a night, and of the days after each kind of night. */
  nights: { before: number } & typeof NIGHT_HOURS;
}

export interface BalanceTally extends Tally {
  system: string;
  levels: LevelTally[];
}

function emptyTally({ system }: Setting, { levels, runs }: BalanceQuestion): BalanceTally {
  const tallies = levels.map((level) => ({
    level,
    runs: 0,
    work: 0,
    spellLevels: {},
    attempts: {},
    released: {},
    misfortunes: { failure: 0, mishap: 0, unconsciousness: 0, death: 0 },
    nights: { before: 0, fullNight: 0, brokenNight: 0 },
  }));
  return { done: 0, total: levels.length * runs, work: 0, system: system.name, levels: tallies };
}

function sampleOf(question: BalanceQuestion, level: number): Sample {
  return { as: question.class, level, abilities: { ...AVERAGE_SCORES, ...question.abilities } };
}

/** The spell levels of the same caster's day under the standard system, which rolls nothing. */
function standardDay({ table, system: tested }: Setting, sample: Sample): number | Refused {
  const system = present(
    table.systems.find(({ standard }) => standard),
    "standard system",
  );
  const as = classLike(system.classes, sample.as, tested.classes[sample.as]?.list);
  const caster = restedCaster({ table, system }, { ...sample, as });
  const day = isRefused(caster) ? caster : playDay(caster);
  return isRefused(day) ? day : day.spellLevels;
}

function countDay(tally: LevelTally, day: Day, runs: number): void {
  tally.runs += runs;
  count(tally.spellLevels, day.spellLevels, runs);
  count(tally.attempts, day.attempts, runs);
  count(tally.released, day.released, runs);
  for (const misfortune of day.misfortunes) tally.misfortunes[misfortune] += runs;
}

function playRun(rested: Sandbox, tally: LevelTally, { runs, seed }: BalanceQuestion): Refused | undefined {
  const run = tally.runs;
  let rolled = false;
  function dice(...beyond: number[]): (die: Die) => number {
    // Every level has the same luck, which keeps the chart smooth.
    const roll = seededDice(seed, run, ...beyond);
    return ({ sides }) => {
      rolled = true;
      return roll(sides);
    };
  }

  const sandbox = new Sandbox(rested.table, rested.subject, dice());
  const day = playDay(sandbox);
  if (isRefused(day)) return day;
  const dayRolled = rolled;
  if (run % DAYS_PER_NIGHT === 0) {
    tally.nights.before += day.spellLevels;
    for (const night of ["fullNight", "brokenNight"] as const) {
      const next = new Sandbox(sandbox.table, sandbox.subject, dice(NIGHT_HOURS[night]));
      passNight(next, NIGHT_HOURS[night]);
      // The next day has the first one's luck, so that the night alone makes the difference.
      next.roll = dice();
      const nextDay = playDay(next);
      if (isRefused(nextDay)) return nextDay;
      tally.nights[night] += nextDay.spellLevels;
    }
  }
  // Every run begins alike, so a day or a night that rolls nothing can only be repeated.
  countDay(tally, day, Math.min(runs - run, dayRolled ? 1 : rolled ? DAYS_PER_NIGHT : runs));
  return undefined;
}

/** What one more run of every level would take. */
function workPerRun(levels: LevelTally[]): number {
  return sumOf(levels.map(({ work, runs }) => (runs > 0 ? work / runs : 0)));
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
  const rested = new Map<number, Sandbox | Refused>();
  const shortOf = (runs: number): LevelTally | undefined => tally.levels.find((level) => level.runs < runs);

  return playSlice(tally, () => {
    const wasRough = shortOf(DAYS_PER_NIGHT) !== undefined;
    const stages = [...ROUGH_RUNS, question.runs].map((runs) => shortOf(Math.min(runs, question.runs)));
    const next = present(stages.find(Boolean), "level to play");
    const sample = sampleOf(question, next.level);
    const caster = rested.get(next.level) ?? restedCaster(setting, sample);
    if (isRefused(caster)) return caster;
    rested.set(next.level, caster);
    const standard = next.standard ?? standardDay(setting, sample);
    if (isRefused(standard)) return standard;
    next.standard = standard;

    const { result: refused, work } = metered(LIMITS.workPerRequest, () => playRun(caster, next, question));
    next.work += work;
    tally.done = sumOf(tally.levels.map(({ runs }) => runs));
    if (refused) return refuse(refused.refusal.code, `At level ${next.level}: ${refused.refusal.message}`);
    // It is judged once, as soon as each level has had its days and a night in their usual proportion.
    return wasRough && !shortOf(DAYS_PER_NIGHT) ? tooManyRuns(question.runs, workPerRun(tally.levels)) : undefined;
  });
}

function levelBalanceOf(tally: LevelTally): LevelBalance {
  const { level, runs, standard = 0, misfortunes, nights } = tally;
  const { before, fullNight, brokenNight } = nights;
  const chances = Object.fromEntries(MISFORTUNES.map((misfortune) => [misfortune, misfortunes[misfortune] / runs]));
  return {
    level,
    runs,
    spellLevels: spreadOf(tally.spellLevels),
    standard,
    attempts: spreadOf(tally.attempts),
    released: spreadOf(tally.released),
    chances: chances as LevelBalance["chances"],
    regained: before > 0 ? { fullNight: fullNight / before, brokenNight: brokenNight / before } : undefined,
  };
}

/** The figures so far, for each level that has been played at all. */
export function balanceOf(question: BalanceQuestion, { system, levels }: BalanceTally): Balance {
  const { as, abilities } = sampleOf(question, 1);
  const played = levels.filter(({ runs }) => runs > 0);
  return { system, class: as, abilities, seed: question.seed, levels: played.map(levelBalanceOf) };
}
