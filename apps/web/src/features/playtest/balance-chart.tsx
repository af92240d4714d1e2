import type { Balance, LevelBalance } from "@dweomer/events";
import type { ReactNode } from "react";
import { Dot, Line, Plot, placeAt, STROKES, type Stroke, Swatch } from "./plot";
import { figure } from "./wording";

export const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const LEVEL_TICKS = [1, 5, 10, 15, 20];
const GRID_LINES = 4;

export interface Compared {
  stroke: Stroke;
  balance: Balance;
}

/** A round step for the grid, whose top line is at or above `most`. */
function gridStep(most: number): number {
  const rough = Math.max(1, most / GRID_LINES);
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * Math.ceil(rough / unit);
}

const across = (level: number): number => placeAt(level - 1, LEVELS.length);

export function atLevel({ levels }: Balance, level: number): LevelBalance | undefined {
  return levels.find((each) => each.level === level);
}

function figureText(found: LevelBalance | undefined): string {
  if (!found) return "…";
  const { mean, low, high } = found.spellLevels;
  return low === high ? figure(mean) : `${figure(mean)} (${low} to ${high})`;
}

interface BalanceChartProps {
  compared: Compared[];
  level: number;
  onLevel: (level: number) => void;
  /** Follows the level in the legend: "like Wren". */
  aside?: string;
  faded: boolean;
}

/** Spell levels in a day, by caster level. The legend gives each line's figure at the cursor. */
export function BalanceChart({ compared, level, onLevel, aside, faded }: BalanceChartProps): ReactNode {
  const standard = compared[0]?.balance.levels ?? [];
  const all = compared.flatMap(({ balance }) => balance.levels);
  const step = gridStep(
    Math.max(...all.flatMap(({ spellLevels, standard }) => [spellLevels.high, spellLevels.mean, standard]), 1),
  );
  const down = (value: number): number => 100 - (100 * value) / (step * GRID_LINES);
  const through = (levels: LevelBalance[], read: (each: LevelBalance) => number): string =>
    levels.map((each) => `${across(each.level)} ${down(read(each))}`).join("L");

  const here = standard.find((each) => each.level === level);
  const rows = [
    ...compared.map(({ stroke, balance }) => {
      const found = atLevel(balance, level);
      return { stroke, name: balance.system, value: found?.spellLevels.mean, text: figureText(found) };
    }),
    { stroke: "standard" as const, name: "Standard slots", value: here?.standard, text: `${here?.standard ?? "…"}` },
  ];
  const hasLuck = all.some(({ spellLevels }) => spellLevels.low < spellLevels.high);
  return (
    <>
      <Plot
        label="Caster level"
        places={LEVELS.length}
        cursor={level - 1}
        onCursor={(place) => onLevel(place + 1)}
        reading={`Level ${level}. ${rows.map(({ name, text }) => `${name} ${text}`).join(", ")}`}
        across={LEVEL_TICKS.map((each) => ({ at: across(each), label: each === 1 ? "Level 1" : each }))}
        up={Array.from({ length: GRID_LINES + 1 }, (_, line) => ({
          at: (100 * line) / GRID_LINES,
          label: line * step,
        }))}
        faded={faded}
        overlay={rows.map(
          ({ stroke, value }) =>
            value !== undefined && <Dot key={stroke} stroke={stroke} x={across(level)} y={down(value)} />,
        )}
      >
        {standard.length > 0 && <Line stroke="standard" path={`M${through(standard, (each) => each.standard)}`} />}
        {compared.map(({ stroke, balance: { levels } }) => (
          <g key={stroke} className={STROKES[stroke].tone}>
            <path
              d={`M${through(levels, (each) => each.spellLevels.high)}L${through(levels.toReversed(), (each) => each.spellLevels.low)}Z`}
              className="fill-current opacity-20"
            />
            <Line stroke={stroke} path={`M${through(levels, (each) => each.spellLevels.mean)}`} />
          </g>
        ))}
      </Plot>
      <div className="mt-1 rounded-md border bg-raised px-3 py-2 text-sm">
        <p className="flex flex-wrap items-center justify-between gap-x-3">
          <span className="wrap-anywhere font-semibold">
            Level {level}
            {aside && `, ${aside}`}
          </span>
          {hasLuck && (
            <span className="flex items-center gap-1.5 text-ink-2 text-xs">
              <span className="h-2.5 w-5 rounded-sm bg-mana/25" /> Bad to good luck
            </span>
          )}
        </p>
        <ul aria-label="Spell levels">
          {rows.map(({ stroke, name, text }) => (
            <li key={stroke} className="flex items-center gap-2">
              <Swatch stroke={stroke} /> <span className="min-w-0 flex-1 truncate">{name}</span>{" "}
              <span className="whitespace-nowrap font-semibold">{text}</span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
