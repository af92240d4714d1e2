import type { CasterClass, CharacterView, View } from "@dweomer/events";
import { type Gauge, gaugesOf, isInUse } from "../meters/gauges";
import type { Frames } from "./replay-frames";

/** A chart is this many units wide and high. More frames than that share a column, so drawing never grows with them. */
export const COLUMNS = 1_000;
export const HEIGHT = 100;

/** One caster's pool through a session. */
export interface Series {
  key: string;
  character: string;
  name: string;
  gauge: Gauge;
  /** SVG paths: its steps, and the ground under them. */
  line: string;
  area: string;
}

type Amounts = Pick<Gauge, "now" | "max">;

function poolsOf(character: CharacterView): Gauge[] {
  return gaugesOf(character).filter((gauge) => gauge.path[0] === "casters" && isInUse(gauge));
}

export function amountsOf({ characters }: View, { character, gauge }: Series): Amounts | undefined {
  const [one, [, as, , pool = ""]] = [characters[character], gauge.path];
  return one && "hp" in one ? one.casters[as as CasterClass]?.pools[pool] : undefined;
}

export function heightOf({ now, max }: Amounts): number {
  return Math.round(HEIGHT * (1 - Math.max(0, Math.min(1, now / (max || 1)))));
}

/** Unbroken stretches of a pool, each a list of [column, height]. A caster who leaves or is hidden makes a break. */
type Runs = [column: number, height: number][][];

function pathsOf(runs: Runs): Pick<Series, "line" | "area"> {
  const stepsOf = (run: Runs[number]): string => run.map(([column, height]) => `H${column}V${height}`).join("");
  return {
    line: runs.map((run) => `M${run[0]?.join(" ")}${stepsOf(run)}`).join(""),
    area: runs.map((run) => `M${run[0]?.[0]} ${HEIGHT}${stepsOf(run)}V${HEIGHT}Z`).join(""),
  };
}

export function seriesOf(frames: Frames): Series[] {
  const found = new Map<string, Omit<Series, "line" | "area"> & { runs: Runs; seenAt: number }>();
  const end = Math.max(1, frames.length - 1);
  const columns = new Map(frames.map((frame, index) => [Math.round((COLUMNS * index) / end), frame]));
  for (const [turn, [column, { view }]] of [...columns].entries()) {
    for (const [character, one] of Object.entries(view.characters)) {
      for (const gauge of poolsOf(one)) {
        const key = [character, ...gauge.path].join("/");
        const series = found.get(key) ?? { key, character, name: one.name, gauge, runs: [], seenAt: Number.NaN };
        found.set(key, series);
        if (series.seenAt !== turn - 1) series.runs.push([]);
        series.seenAt = turn;
        const [run, height] = [series.runs.at(-1) ?? [], heightOf(gauge)];
        // A level stretch needs only its two ends.
        if (run.at(-1)?.[1] === height && run.at(-2)?.[1] === height) run.pop();
        run.push([column, height]);
      }
    }
  }
  return [...found.values()]
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
    .map(({ runs, seenAt, ...series }) => ({ ...series, ...pathsOf(runs) }));
}
