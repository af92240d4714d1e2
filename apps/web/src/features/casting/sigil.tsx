import { clsx } from "clsx";
import type { ReactNode } from "react";

const CORNERS = [
  [100, 22],
  [167.5, 139],
  [32.5, 139],
] as const;

/** The three phases in one figure: the ring is lit by activating, the triangle by focusing, and the star waits. */
export function Sigil({ focused }: { focused: boolean }): ReactNode {
  return (
    <svg
      viewBox="0 0 200 200"
      aria-hidden="true"
      className="size-[min(100cqh_-_1rem,12rem)] [@container(height<5rem)]:hidden rounded-full fill-none stroke-current text-lamp shadow-[0_0_56px_12px_var(--glow)]"
      strokeLinejoin="round"
    >
      <circle cx="100" cy="100" r="99" strokeWidth="1.8" className="fill-lit" />
      <circle cx="100" cy="100" r="89" strokeWidth="4" pathLength="60" strokeDasharray="0.1 0.9" opacity="0.7" />
      <circle cx="100" cy="100" r="89" strokeWidth="9" pathLength="12" strokeDasharray="0.025 0.975" />
      <circle cx="100" cy="100" r="78" />
      <g className={clsx("transition-colors duration-(--motion)", !focused && "text-edge")} stroke="currentColor">
        <polygon
          points={CORNERS.join(" ")}
          strokeWidth={focused ? 2.4 : 1.4}
          strokeDasharray={focused ? undefined : "4 4"}
          className={clsx("transition-[fill] duration-(--motion)", focused ? "fill-lamp/20" : "fill-transparent")}
        />
        {focused && CORNERS.map(([x, y]) => <circle key={x} cx={x} cy={y} r="4.5" fill="currentColor" />)}
        <circle cx="100" cy="100" r="38" className="fill-ground" />
      </g>
      <path
        d="M100 70 107 93 130 100 107 107 100 130 93 107 70 100 93 93z"
        strokeDasharray="3 3"
        className="stroke-ink-2"
      />
    </svg>
  );
}
