import type { ToldLine } from "@dweomer/events";
import { clsx } from "clsx";
import { type ReactNode, useRef } from "react";
import { Sentence } from "../lines/sentence";
import { Working } from "../lines/working";
import { UndoButton } from "./undo-buttons";

interface RowProps {
  line: ToldLine;
  open: boolean;
  undoable: boolean;
  onToggle: () => void;
  /** What can be done about it, shown while it is open. */
  children: ReactNode;
}

export function Row({ line, open, undoable, onToggle, children }: RowProps): ReactNode {
  const row = useRef<HTMLDivElement>(null);

  function toggle(): void {
    onToggle();
    // The list takes a frame to measure the opened line, and makes room by pushing it up, perhaps out of sight.
    requestAnimationFrame(() => requestAnimationFrame(() => row.current?.scrollIntoView({ block: "nearest" })));
  }

  return (
    <div ref={row} className={clsx("rounded-lg transition", open ? "bg-raised" : "hover:bg-raised/50")}>
      <div className="flex items-start">
        <button
          type="button"
          aria-expanded={open}
          onClick={toggle}
          className="min-w-0 flex-1 select-text rounded-lg px-2.5 pointer-coarse:py-2.5 py-1.5 text-left -outline-offset-2"
        >
          <Sentence line={line} />
        </button>
        {undoable && <UndoButton move={line} className="mt-0.5 shrink-0" />}
      </div>
      {open && (
        <div className="flex flex-col gap-2.5 px-2.5 pb-2.5">
          <Working line={line} />
          {children}
        </div>
      )}
    </div>
  );
}
