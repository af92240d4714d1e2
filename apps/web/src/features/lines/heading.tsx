import type { ReactNode } from "react";

export function Heading({ children, time }: { children: string; time?: string }): ReactNode {
  return (
    <div className="flex items-center gap-2.5 px-2.5 pt-3 pb-1 text-xs">
      <h3 className="font-semibold text-ink-2">{children}</h3>
      <span className="flex-1 border-t" />
      <span className="text-ink-3">{time}</span>
    </div>
  );
}
