import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

/** A part of a form that most people can pass over. */
export function Folded({ title, remark, children }: { title: string; remark: string; children: ReactNode }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    // The browser cannot point at a bad number while it is folded away.
    <details
      className="group border-t pt-2"
      onToggle={() => setWasOpened(true)}
      onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
    >
      <summary className="flex min-h-10 items-center gap-1.5 rounded-md font-semibold text-ink-2 text-sm">
        <ChevronRight aria-hidden="true" className="size-4 shrink-0 transition-transform group-open:rotate-90" />
        {title}
        <span className="font-normal text-ink-3">{remark}</span>
      </summary>
      <div className="flex flex-col gap-3 pt-1">{wasOpened && children}</div>
    </details>
  );
}
