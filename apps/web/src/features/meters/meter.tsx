import type { PoolWidget, Tone } from "@dweomer/events";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONE_CLASSES } from "./tones";

/** A card stacks its pools in rows. A player's screen sets them side by side, as tiles. In a fight they share a cell. */
export type Layout = "rows" | "tiles" | "cell";

const GRIDS: Record<Layout, string> = {
  rows: "grid-cols-[auto_minmax(2rem,1fr)_auto] items-center gap-x-3 in-data-brief:gap-x-2",
  tiles: "grid-cols-3 has-[>:nth-child(2):last-child]:grid-cols-2 gap-x-4 gap-y-2",
  cell: "auto-cols-fr",
};

const PIPS_IN_A_TILE = 5;

export function Meters({ layout, children }: { layout: Layout; children: ReactNode }): ReactNode {
  return <div className={clsx("grid", GRIDS[layout])}>{children}</div>;
}

interface Amounts {
  now: number;
  max: number;
  burned?: number;
}

type BarProps = Amounts & Pick<MeterProps, "label" | "counters" | "marks"> & { thin?: boolean };

export function Bar({ label, now, max, burned = 0, counters, marks, thin }: BarProps): ReactNode {
  const share = (amount: number): string => `${max > 0 ? Math.min(100, Math.max(0, (100 * amount) / max)) : 0}%`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot draw the burned part
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={Math.min(0, now)}
      aria-valuemax={Math.max(now, max)}
      aria-valuenow={now}
      aria-valuetext={`${now} of ${max}${burned > 0 ? `, ${burned} burned` : ""}`}
      className={
        counters
          ? "min-h-2.25"
          : clsx(
              "relative flex justify-between overflow-hidden rounded-sm bg-well ring-1 ring-line ring-inset",
              thin ? "h-1" : "h-2.25",
            )
      }
    >
      {counters ?? <div className="bg-current transition-[width]" style={{ width: share(now) }} />}
      {!counters &&
        marks?.map(({ at, label: name }) => (
          <div
            key={name}
            title={`${name} at ${at}`}
            className="absolute inset-y-0 w-0.5 bg-ink"
            style={{ left: share(at) }}
          />
        ))}
      {burned > 0 && (
        <div
          className="rounded-r-sm border border-current bg-[repeating-linear-gradient(125deg,currentColor_0_1.5px,transparent_1.5px_4.5px)]"
          style={{ width: share(burned) }}
        />
      )}
    </div>
  );
}

interface MeterProps extends Amounts {
  layout: Layout;
  label: string;
  tone: Tone;
  /** The numbers as they are shown, where they are more than text. */
  figures: { now: ReactNode; max: ReactNode };
  /** A few words that go with the numbers: "5 burned". */
  remark?: ReactNode;
  /** The amount that the remark is about. On a card, it stands under that part of the bar. */
  remarkAt?: number;
  why?: ReactNode;
  /** Drawn in place of the bar. */
  counters?: ReactNode;
  marks?: PoolWidget["marks"];
  /** On a card, they need a row to themselves. */
  wide?: boolean;
}

export function Meter({ layout, tone, figures, remark, remarkAt, why, wide, ...bar }: MeterProps): ReactNode {
  if (layout === "cell") {
    return (
      <div className={TONE_CLASSES[tone]}>
        <p className="flex items-baseline justify-between gap-1 whitespace-nowrap text-ink-3 text-xs leading-4.5 in-data-fitted:text-sm">
          <span className={clsx("truncate font-semibold", TONE_CLASSES[tone])}>{bar.label}</span>{" "}
          <span>
            <span className="font-semibold text-ink text-sm leading-none">{figures.now}</span> / {figures.max}
          </span>
        </p>
        <Bar {...bar} counters={undefined} thin />
      </div>
    );
  }
  const tiles = layout === "tiles";
  const numbers = (
    <p className={clsx("text-ink-3 text-xs", !tiles && "min-w-14 whitespace-nowrap text-right in-data-brief:min-w-0")}>
      <span className={clsx("font-semibold text-ink", tiles ? "text-xl" : "text-lg")}>{figures.now}</span> /{" "}
      {figures.max}
    </p>
  );
  if (tiles) {
    return (
      <div
        className={clsx(
          "flex min-w-0 flex-col",
          bar.counters && (wide || bar.max > PIPS_IN_A_TILE) && "col-span-2",
          TONE_CLASSES[tone],
        )}
      >
        <p className="flex items-baseline justify-between gap-1 font-semibold text-sm">
          {bar.label}
          {why}
        </p>
        <div className="mb-1 flex grow flex-wrap items-baseline justify-between gap-x-1">
          {numbers}
          {remark && <p className="text-ink-3 text-xs">{remark}</p>}
        </div>
        <Bar {...bar} />
      </div>
    );
  }
  const along = remarkAt === undefined ? 100 : (100 * remarkAt) / bar.max;
  return (
    <div className={clsx("contents", TONE_CLASSES[tone])}>
      <p className="col-start-1 font-semibold text-sm">{bar.label}</p>
      {wide ? <span /> : <Bar {...bar} />}
      {numbers}
      {wide && (
        <div className="col-span-full">
          <Bar {...bar} />
        </div>
      )}
      {remark && (
        <p
          className="relative col-start-2 -mt-1 w-fit whitespace-nowrap text-ink-3 text-xs"
          style={{ left: `${along}%`, translate: `-${along}%` }}
        >
          {remark}
        </p>
      )}
    </div>
  );
}
