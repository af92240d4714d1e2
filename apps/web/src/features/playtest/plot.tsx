import { clsx } from "clsx";
import type { KeyboardEvent, PointerEvent, ReactNode } from "react";

/** Each line has its own dashes as well as its own colour, so that none needs colour to be told apart. */
export const STROKES = {
  first: { tone: "text-mana", dashes: undefined },
  second: { tone: "text-strain", dashes: "2 4" },
  third: { tone: "text-spirit", dashes: "10 4 2 4" },
  standard: { tone: "text-slot", dashes: "6 5" },
} as const;
export type Stroke = keyof typeof STROKES;

/** A line in the plot's own units, which run from 0 to 100 each way, downwards. */
export function Line({ stroke, path }: { stroke: Stroke; path: string }): ReactNode {
  const { tone, dashes } = STROKES[stroke];
  return (
    <path
      d={path}
      className={clsx(tone, "fill-none stroke-2 stroke-current")}
      strokeDasharray={dashes}
      strokeLinejoin="round"
      vectorEffect="non-scaling-stroke"
    />
  );
}

/** A short piece of a line, for a legend. */
export function Swatch({ stroke }: { stroke: Stroke }): ReactNode {
  return (
    <svg aria-hidden="true" className="h-2 w-6 shrink-0">
      <Line stroke={stroke} path="M0 4H24" />
    </svg>
  );
}

/** A label on an axis. `at` runs from 0 to 100, rightwards or upwards. */
export interface Tick {
  at: number;
  label: ReactNode;
}

interface PlotProps {
  /** Names the cursor: "Caster level". */
  label: string;
  /** The cursor stands on one of this many places, evenly spaced. */
  places: number;
  cursor: number;
  onCursor: (place: number) => void;
  /** What is at the cursor, in words. */
  reading: string;
  across: Tick[];
  up: Tick[];
  faded?: boolean;
  /** Laid over the plot, such as numbered marks. */
  overlay?: ReactNode;
  children: ReactNode;
}

export function placeAt(place: number, places: number): number {
  return (100 * place) / Math.max(1, places - 1);
}

/** The frame of a chart, with a cursor that a pointer, a thumb or the arrow keys move. */
export function Plot(props: PlotProps): ReactNode {
  const { label, places, cursor, onCursor, reading, across, up, faded, overlay, children } = props;
  const moveTo = (place: number): void => onCursor(Math.min(places - 1, Math.max(0, place)));

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    moveTo(Math.round(((places - 1) * (clientX - left)) / width));
  }

  function press(event: KeyboardEvent): void {
    const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -places, End: places };
    const step = steps[event.key as keyof typeof steps];
    if (!step) return;
    event.preventDefault();
    moveTo(cursor + step);
  }

  return (
    <div className="select-none pt-3 pr-3 pb-6 pl-11 text-ink-3 text-xs">
      <div
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={1}
        aria-valuemax={places}
        aria-valuenow={cursor + 1}
        aria-valuetext={reading}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={press}
        className="relative h-48 cursor-crosshair touch-pan-y outline-offset-4 lg:h-56"
      >
        {up.map(({ at, label }) => (
          <div
            key={at}
            className={clsx("absolute inset-x-0 border-t", at === 0 && "border-edge")}
            style={{ bottom: `${at}%` }}
          >
            <span className="absolute right-full -translate-y-1/2 pr-2">{label}</span>
          </div>
        ))}
        {across.map(({ at, label }) => (
          <span
            key={at}
            className="absolute top-full mt-1.5 whitespace-nowrap"
            style={{ left: `${at}%`, translate: `${at === 0 ? 0 : at === 100 ? -100 : -50}%` }}
          >
            {label}
          </span>
        ))}
        <div className="absolute inset-y-0 border-edge border-l" style={{ left: `${placeAt(cursor, places)}%` }} />
        <svg
          aria-hidden="true"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className={clsx("absolute inset-0 size-full overflow-visible transition-opacity", faded && "opacity-50")}
        >
          {children}
        </svg>
        {overlay}
      </div>
    </div>
  );
}

/** A dot on a line, which stays round however the plot is stretched. */
export function Dot({ stroke, x, y }: { stroke: Stroke; x: number; y: number }): ReactNode {
  return (
    <span
      className={clsx("absolute size-2 -translate-1/2 rounded-full bg-current", STROKES[stroke].tone)}
      style={{ left: `${x}%`, top: `${y}%` }}
    />
  );
}
