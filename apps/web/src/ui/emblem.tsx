import type { ReactNode } from "react";

/** The three phases in one mark: ring, triangle and star. */
export function Emblem({ className }: { className: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 32 32" className={`shrink-0 text-lamp ${className}`}>
      <g fill="none" stroke="currentColor" strokeLinejoin="round">
        <circle cx="16" cy="16" r="15" strokeWidth="1.5" vectorEffect="non-scaling-stroke" />
        <path d="M16 1l13 22.5H3z" strokeWidth="1.5" vectorEffect="non-scaling-stroke" />
      </g>
      <path d="M16 10.5q.8 4.7 5.5 5.5-4.7.8-5.5 5.5-.8-4.7-5.5-5.5 4.7-.8 5.5-5.5z" fill="currentColor" />
    </svg>
  );
}
