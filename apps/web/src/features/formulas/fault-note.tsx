import { clsx } from "clsx";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";

interface FaultNoteProps {
  id?: string;
  message: string;
  /** Takes the fault's suggestion, if it has one. */
  onFix?: () => void;
  className?: string;
}

/** What is wrong with a formula, and the one tap that mends it. */
export function FaultNote({ id, message, onFix, className }: FaultNoteProps): ReactNode {
  return (
    <span role="alert" className={clsx("block font-sans", className)}>
      <span className="inline-flex min-h-9 max-w-full items-center gap-2.5 rounded-md bg-hp/15 px-3 py-1 text-ink text-sm">
        <CircleAlert className="size-4 shrink-0 text-hp" />
        <span id={id} className="wrap-anywhere min-w-0">
          {message}
        </span>
        {onFix && (
          <Button className="-mr-2 shrink-0" onMouseDown={(event) => event.preventDefault()} onClick={onFix}>
            Yes, fix it
          </Button>
        )}
      </span>
    </span>
  );
}
