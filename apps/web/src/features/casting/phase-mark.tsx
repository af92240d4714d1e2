import { clsx } from "clsx";
import type { ReactNode } from "react";

export type PhaseName = "activate" | "focus" | "release";

/** `dormant` is a track on which nothing is being cast. */
export type MarkState = "dormant" | "ahead" | "passed" | "reached" | "broken";

const GLYPHS: Record<PhaseName, ReactNode> = {
  activate: <circle cx="18" cy="18" r="2.6" fill="currentColor" />,
  focus: (
    <>
      <path d="M18 8.5 26.5 23.5h-17z" />
      <circle cx="18" cy="18.3" r="1.2" fill="currentColor" />
    </>
  ),
  release: <path d="M18 7.5 20.7 15.3 28.5 18 20.7 20.7 18 28.5 15.3 20.7 7.5 18 15.3 15.3z" />,
};

/** One phase of a casting: the ring, the triangle or the star. */
export function PhaseMark(props: { phase: PhaseName; state: MarkState; className: string }): ReactNode {
  const { phase, state, className } = props;
  return (
    <svg
      viewBox="0 0 36 36"
      aria-hidden="true"
      className={clsx("shrink-0 rounded-full fill-none stroke-current", className)}
      strokeLinejoin="round"
    >
      <circle
        cx="18"
        cy="18"
        r="17"
        strokeDasharray={state === "ahead" || state === "broken" ? "3.4 2.9" : undefined}
        className={clsx(
          "transition-[fill] duration-(--motion)",
          state === "reached" ? "fill-current" : "fill-transparent",
        )}
      />
      <g className={clsx(state === "reached" && "text-on-lamp")} stroke="currentColor">
        {state === "broken" ? <path d="m13 13 10 10m0-10L13 23" /> : GLYPHS[phase]}
      </g>
    </svg>
  );
}
