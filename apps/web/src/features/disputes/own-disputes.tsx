import type { ToldLine, View } from "@dweomer/events";
import { Flag, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { authorOf } from "../../client/authors";
import { useChannels, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Sentence } from "../lines/sentence";
import { headlines } from "../lines/wording";

function raisedBy(seat: string | undefined, view: View | undefined): number[] {
  return (view?.disputes ?? []).filter(({ by }) => by === seat).map(({ seq }) => seq);
}

/** Tells a player that their dispute is waiting, and then what came of it, whichever pane they are on. */
export function OwnDisputes(): ReactNode {
  const { view, viewer } = useTable();
  const { state } = useChannels().connection;
  const seat = authorOf(viewer);
  const [outcome, setOutcome] = useState<ToldLine[]>();

  useEffect(() => {
    let open = raisedBy(seat, state.get().view);
    return state.subscribe(() => {
      const still = raisedBy(seat, state.get().view);
      if (open.some((seq) => !still.includes(seq))) setOutcome(headlines(state.get().lines ?? []));
      open = still;
    });
  }, [state, seat]);

  if (!outcome && raisedBy(seat, view).length === 0) return null;
  return (
    <section aria-label="Your dispute" className="flex items-start gap-3 border-b bg-lit py-2 pr-2 pl-4">
      <Flag className="mt-0.5 size-4 shrink-0 text-lamp" />
      <div role="status" className="max-h-40 min-w-0 flex-1 overflow-y-auto">
        <p className="font-semibold text-sm">
          {outcome ? "Your dispute is settled." : "The DM has your dispute."}{" "}
          {outcome?.length === 0 && "The log tells how."}
        </p>
        {outcome?.map((line) => (
          <Sentence key={line.seq} line={line} />
        ))}
      </div>
      {outcome && (
        <Button variant="quiet" aria-label="Dismiss the outcome" onClick={() => setOutcome(undefined)}>
          <X />
        </Button>
      )}
    </section>
  );
}
