import { clsx } from "clsx";
import type { ReactNode } from "react";

const WIDTH = 300;
const SAG = 26;
const MARGIN = 9;

/** The height of the string, a share of the way along it. */
function sagAt(share: number): number {
  return MARGIN + 4 * SAG * share * (1 - share);
}

/** A pool drawn point by point, as pips or as beads on a string. What is spent is hollow. */
export function Counters({ now, max, strung }: { now: number; max: number; strung: boolean }): ReactNode {
  const places = Array.from({ length: Math.max(now, max) }, (_, place) => place);
  if (!strung) {
    return (
      <div className="flex flex-wrap gap-x-2.5 gap-y-1.5 px-0.5 in-data-brief:gap-x-1">
        {places.map((place) => (
          <span
            key={place}
            className={clsx(
              "size-2.5 rotate-45 border in-data-brief:size-2",
              place < now ? "bg-current" : "border-edge",
            )}
          />
        ))}
      </div>
    );
  }
  const radius = Math.min(7.5, WIDTH / places.length / 2 - 0.5);
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${WIDTH} ${SAG + 2 * MARGIN}`} className="max-h-14 w-full">
      <path d={`M0 ${MARGIN} q${WIDTH / 2} ${2 * SAG} ${WIDTH} 0`} className="fill-none stroke-edge" />
      {places.map((place) => {
        const share = (place + 0.5) / places.length;
        return (
          <circle
            key={place}
            cx={share * WIDTH}
            cy={sagAt(share)}
            r={place < now ? radius : radius * 0.55}
            className={place < now ? "fill-current" : "fill-surface stroke-edge"}
          />
        );
      })}
    </svg>
  );
}
