import { clsx } from "clsx";
import { type PointerEvent, type ReactNode, useMemo } from "react";
import { TONE_CLASSES } from "../caster/tones";
import type { Playhead } from "./playhead";
import { COLUMNS, HEIGHT, heightOf, poolsOf, type Series, seriesOf } from "./series";

/** The names' column and the plot's. The track above shares them, so that its thumb stands over the playhead. */
export const CHART_GRID = "grid gap-x-5 lg:grid-cols-[13rem_1fr]";

const PLOT = {
  viewBox: `0 0 ${COLUMNS} ${HEIGHT}`,
  preserveAspectRatio: "none",
  className: "absolute size-full overflow-visible",
};
const STROKE = { fill: "none", stroke: "currentColor", strokeWidth: 1.5, vectorEffect: "non-scaling-stroke" };

function Plot({
  series: { line, area },
  share,
  height,
}: {
  series: Series;
  share: number;
  height?: number;
}): ReactNode {
  const left = `${100 * share}%`;
  return (
    <div className="relative mt-1.5 h-full flex-1">
      <svg aria-hidden="true" {...PLOT} style={{ clipPath: `inset(-2px -2px -2px ${left})` }}>
        <path d={line} {...STROKE} strokeDasharray="2 3" opacity={0.7} />
      </svg>
      <svg aria-hidden="true" {...PLOT} style={{ clipPath: `inset(-2px ${100 - 100 * share}% -2px -2px)` }}>
        <path d={area} fill="currentColor" opacity={0.16} />
        <path d={line} {...STROKE} />
      </svg>
      <span className="absolute -top-1.5 -bottom-px w-px bg-lamp" style={{ left }} />
      {height !== undefined && (
        <span
          className="absolute size-2 -translate-1/2 rounded-full bg-current ring-2 ring-well"
          style={{ left, top: `${height}%` }}
        />
      )}
    </div>
  );
}

/** Each caster's pools through the session: solid up to the playhead, and dotted after it. */
export function Chart({ playhead: { frames, frame, index, end, seek } }: { playhead: Playhead }): ReactNode {
  const all = useMemo(() => seriesOf(frames), [frames]);

  function scrub({ buttons, clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) seek(Math.round((end * (clientX - left)) / width));
  }

  return (
    <section
      aria-label="Pools"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a large party's chart must scroll by keyboard
      tabIndex={0}
      className="select-none overflow-y-auto overflow-x-hidden px-5 pb-1 -outline-offset-2 max-lg:py-3 lg:max-h-[24dvh] lg:pr-8"
    >
      {all.length === 0 && <p className="py-2 text-ink-3 text-sm">No caster has a pool to chart in this session.</p>}
      {all.map((series, row) => {
        const { key, character, name, gauge } = series;
        const now = poolsOf(frame.view.characters[character]).find(({ path }) => path.join() === gauge.path.join());
        return (
          <div key={key} className={clsx(CHART_GRID, "border-b", TONE_CLASSES[gauge.tone])}>
            <p className="flex items-baseline justify-between gap-2 self-center max-lg:pt-2">
              <span
                className={clsx(
                  "truncate font-serif text-ink text-prose",
                  all[row - 1]?.character === character && "opacity-0",
                )}
              >
                {name}
              </span>{" "}
              <span className="whitespace-nowrap font-semibold text-xs">
                {now ? `${now.now} / ${now.max}` : "–"} {gauge.label.toLowerCase()}
              </span>
            </p>
            <div
              className="flex h-10 cursor-pointer touch-pan-y pb-1.5 lg:h-7"
              onPointerDown={scrub}
              onPointerMove={scrub}
            >
              <Plot series={series} share={index / (end || 1)} height={now && heightOf(now)} />
            </div>
          </div>
        );
      })}
    </section>
  );
}
