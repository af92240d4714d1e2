import type { AttemptOutcome, PoolCurve, Refused, Viewer, WhatIf, WhatIfQuestion } from "@dweomer/events";
import { classLike, isRefused } from "@dweomer/events";
import type { Table } from "../../engine/scene/table";
import type { Gauges } from "./gauges";
import { Run } from "./run";
import type { Script } from "./script";
import { seededDice } from "./seeded-dice";
import { type Setting, settingOf } from "./setting";
import { playSlice, type Tally } from "./slice";
import { count, type Histogram, spreadOf } from "./spread";

/** The imagined curves are the mean of this many runs, since reading the pools costs as much as playing. */
const CURVE_RUNS = 20;

export interface WhatIfTally extends Tally {
  system: string;
  as: string;
  released: Histogram;
  /** For each attempt, how many runs ended each way. */
  endings: Partial<Record<AttemptOutcome, { runs: number; why?: string }>>[];
  /** The shares of `curveRuns` runs, added up. */
  curves: PoolCurve[];
  curveRuns: number;
}

function addReadings(curves: PoolCurve[], readings: Gauges[]): PoolCurve[] {
  for (const [point, gauges] of readings.entries()) {
    for (const [label, share] of gauges) {
      const curve = curves.find((each) => each.label === label) ?? { label, shares: readings.map(() => null) };
      if (!curves.includes(curve)) curves.push(curve);
      curve.shares[point] = (curve.shares[point] ?? 0) + share;
    }
  }
  return curves;
}

function countRun(tally: WhatIfTally, { endings, readings }: Run, runs: number): void {
  tally.done += runs;
  count(tally.released, endings.filter(({ outcome }) => outcome === "released").length, runs);
  for (const [index, { outcome, why }] of endings.entries()) {
    const counted = tally.endings[index] ?? {};
    counted[outcome] = { why, ...counted[outcome], runs: (counted[outcome]?.runs ?? 0) + runs };
    tally.endings[index] = counted;
  }
  addReadings(tally.curves, readings);
  if (readings.length > 0) tally.curveRuns += 1;
}

function emptyTally({ system }: Setting, { subject, played, recorded }: Script, total: number): WhatIfTally {
  const as = recorded ? subject.as : classLike(system.classes, subject.as, played.list);
  return { done: 0, total, system: system.name, as, released: {}, endings: [], curves: [], curveRuns: 0 };
}

/** Plays the next slice of a script's runs, and adds it to the tally. Without `soFar`, it is the first. */
export function replaySession(
  table: Table,
  viewer: Viewer,
  { system, runs, seed }: WhatIfQuestion,
  script: Script,
  soFar?: WhatIfTally,
): WhatIfTally | Refused {
  const today = settingOf(table, viewer, system);
  if (isRefused(today)) return today;
  const room = script.recorded ? { ...today.table.room, spells: script.spells } : today.table.room;
  const setting = { ...today, table: { ...today.table, room } };
  const tally = soFar ?? emptyTally(setting, script, runs);
  const subject = { character: script.subject.character, as: tally.as };

  return playSlice(tally, () => {
    const run = new Run(setting, script, subject, seededDice(seed, tally.done), tally.done < CURVE_RUNS);
    const refused = run.play();
    if (refused) return refused;
    // Every run begins alike, so if the first leaves nothing to luck, the rest can only repeat it.
    countRun(tally, run, tally.done === 0 && !run.rolled ? runs : 1);
    return undefined;
  });
}

/** The figures so far. */
export function whatIfOf({ seed }: WhatIfQuestion, script: Script, tally: WhatIfTally): WhatIf {
  const { session, name, recorded, subject, points } = script;
  const attempts = script.attempts.map(({ spell, clock, point, outcome }, index) => {
    const endings = Object.entries(tally.endings[index] ?? {});
    const imagined = endings.map(([ending, { runs, why }]) => [ending, { share: runs / tally.done, why }]);
    return {
      spell: spell.name,
      level: spell.level,
      clock,
      point,
      played: outcome,
      imagined: Object.fromEntries(imagined),
    };
  });
  const means = tally.curves.map(({ label, shares }) => ({
    label,
    shares: shares.map((sum) => sum && sum / tally.curveRuns),
  }));
  return {
    session,
    name,
    runs: tally.done,
    seed,
    recorded,
    attempted: attempts.length,
    played: {
      system: script.played.system,
      as: subject.as,
      released: attempts.filter(({ played }) => played === "released").length,
      curves: addReadings(
        [],
        points.map(({ gauges }) => gauges),
      ),
    },
    imagined: { system: tally.system, as: tally.as, released: spreadOf(tally.released), curves: means },
    attempts,
    points: points.map(({ clock, asleep }) => ({ clock, asleep })),
  };
}
