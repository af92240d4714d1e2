import type { Dispute, Particulars } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { capitalised } from "@dweomer/events/words";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Check, Flag, PenLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { everySeat, nameOf } from "../../client/authors";
import { useChannels, useSend, useTable, useTableApi } from "../../client/context";
import { Button } from "../../ui/button";
import { Prose } from "../../ui/prose";
import { useStore } from "../../ui/store";
import { CorrectDialog } from "../corrections/correct-dialog";
import { NoteDialog } from "./note-dialog";

function OpenDispute({ dispute: { seq, entry, by, note }, waiting }: { dispute: Dispute; waiting: number }): ReactNode {
  const api = useTableApi();
  const { send, pending } = useSend();
  const seats = everySeat(useTable().view);
  const [dialog, setDialog] = useState<"uphold" | "correct">();
  const close = (): void => setDialog(undefined);
  const rewoundAt = useStore(useChannels().log.lines).findLast(({ kind }) => kind === "rewind")?.seq;
  const { data } = useQuery({
    queryKey: ["disputed", seq, rewoundAt],
    queryFn: () => api.get<Particulars>(`entries/${entry}`),
    placeholderData: keepPreviousData,
  });
  const refusal = isRefused(data) ? data.refusal : undefined;
  const undone = refusal?.code === "invalid";
  const complaint = (
    <div role="alert" className="wrap-anywhere min-w-0 flex-1 basis-56">
      <p className="line-clamp-3">
        <b className="font-semibold">{capitalised(nameOf(by, seats))} disputes a line:</b> “{note}”
        {waiting > 0 && <span className="text-ink-3 text-sm"> · {waiting} more waiting</span>}
      </p>
      <p className="line-clamp-2 font-serif text-ink-2 text-prose">
        {data && !isRefused(data) && <Prose prose={data.line.prose} />}
        {undone ? "That line has been undone." : refusal?.message}
      </p>
    </div>
  );
  return (
    <section
      aria-label="Dispute"
      className="flex animate-rise flex-wrap items-center gap-x-3 gap-y-2 border-lamp border-b bg-lit px-4 py-2.5 lg:px-5"
    >
      <Flag className="size-5 shrink-0 text-lamp" />
      {complaint}
      <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
        {undone ? (
          <Button variant="main" busy={pending} onClick={() => send({ type: "uphold", dispute: seq })}>
            <Check /> Close the dispute
          </Button>
        ) : (
          <>
            <Button onClick={() => setDialog("uphold")}>
              <Check /> Let it stand
            </Button>
            <Button variant="main" onClick={() => setDialog("correct")}>
              <PenLine /> Correct it
            </Button>
          </>
        )}
      </div>
      {dialog === "correct" && <CorrectDialog entry={entry} onClose={close} />}
      {dialog === "uphold" && (
        <NoteDialog
          title="Let it stand"
          label="Why, if you care to say"
          submit="Uphold the line"
          draftOf={(why) => ({ type: "uphold", dispute: seq, note: why || undefined })}
          onClose={close}
        >
          {complaint}
        </NoteDialog>
      )}
    </section>
  );
}

/** Stays across the DM's screen until every dispute is settled, the oldest first. */
export function OpenDisputes(): ReactNode {
  const [oldest, ...others] = useTable().view.disputes ?? [];
  return oldest && <OpenDispute key={oldest.seq} dispute={oldest} waiting={others.length} />;
}
