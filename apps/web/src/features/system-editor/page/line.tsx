import { clsx } from "clsx";
import type { ReactNode } from "react";

interface LineProps {
  children: ReactNode;
  /** Buttons that end the sentence. They are dim until the pointer or the focus is on the line. */
  tools?: ReactNode;
  aside: ReactNode;
}

/** A sentence with a hanging indent. Its buttons hang in the margin, so that they never wrap by themselves. */
export function Line({ children, tools, aside }: LineProps): ReactNode {
  return (
    <div className="group/line flex items-start py-0.75 @max-xl:flex-wrap">
      <div
        className={clsx(
          "flex min-h-control min-w-0 flex-1 flex-wrap items-center gap-x-1.5 gap-y-1 leading-tight @max-xl:basis-full",
          "pl-5 before:-ml-6.5",
          // The margin is as wide as the buttons.
          "pointer-fine:pr-(--tools) has-[[data-tools]]:[--tools:--spacing(7)] has-[[data-tools]>:nth-child(2)]:[--tools:--spacing(14)]",
        )}
      >
        {children}
        {tools && (
          <span
            data-tools
            className="pointer-fine:-mr-[calc(var(--tools)+--spacing(1.5))] flex pointer-fine:opacity-60 transition group-focus-within/line:opacity-100 group-hover/line:opacity-100"
          >
            {tools}
          </span>
        )}
      </div>
      {aside}
    </div>
  );
}
