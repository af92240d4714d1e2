import type { ToldLine } from "@dweomer/events";
import { Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useSend, useTable } from "../../client/context";
import { Button, type ButtonProps } from "../../ui/button";
import { type Reversible, subjectOf } from "./undo";

/** To redo is to undo a rewind. */
export function UndoButton({ move, redo, ...rest }: { move: ToldLine; redo?: boolean } & ButtonProps): ReactNode {
  const { connected } = useTable();
  const { send, pending } = useSend();
  return (
    <Button
      variant="quiet"
      busy={pending}
      disabled={!connected}
      onClick={() => send({ type: "undo", entry: move.seq })}
      {...rest}
    >
      {redo ? <Redo2 /> : <Undo2 />} {redo ? "Redo" : "Undo"}
    </Button>
  );
}

function Step({ move, redo }: { move: ToldLine; redo?: boolean }): ReactNode {
  const subject = useId();
  return (
    <div className="flex items-center gap-1">
      <UndoButton move={move} redo={redo} aria-describedby={subject} className="shrink-0" />
      <p id={subject} title={subjectOf(move)} className="truncate font-serif text-ink-2">
        {subjectOf(move)}
      </p>
    </div>
  );
}

/** While there is something to redo, both ways stay in one place, and each says where it leads. */
export function UndoBar({ undo, redo }: Reversible): ReactNode {
  if (!redo) return null;
  return (
    <section aria-label="Undo and redo" className="border-t px-3 py-1">
      <Step move={redo} redo />
      {undo && <Step move={undo} />}
    </section>
  );
}
