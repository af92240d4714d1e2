import type { ReactNode } from "react";

/** A titled part of a dialog. */
export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-4 border-t pt-3 first:mt-0 first:border-0 first:pt-0">
      <h3 className="mb-1 font-semibold text-ink-2 text-sm">{title}</h3>
      {children}
    </section>
  );
}
