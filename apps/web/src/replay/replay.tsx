import { momentText } from "@dweomer/events/clock";
import { ArrowRight, History } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Sentence } from "../log/sentence";
import { Clock } from "../table/clock";
import { TableContext, useTable } from "../table/context";
import { logPane, partyPane } from "../table/panes";
import { Party } from "../table/party";
import { useMode } from "../ui/mode";
import { Waiting } from "../ui/notice";
import { Panes } from "../ui/panes";
import { usePlayhead } from "./playhead";
import { Script } from "./script";
import { Timeline } from "./timeline";

/** The same table by moonlight, at a past moment. It reads views from the server, and needs none of the rules. */
export function Replay({ from, onClose }: { from: number; onClose: () => void }): ReactNode {
  useMode("replay");
  const present = useTable();
  const playhead = usePlayhead(from);
  const { frame } = playhead;
  const past = useMemo(() => frame && { ...present, view: frame.view, live: false }, [present, frame]);

  const party = (
    <>
      <Party />
      <div aria-live="polite" className="h-18 shrink-0 overflow-y-auto border-t bg-lit px-4 py-2 lg:sr-only">
        {frame?.lines.map((line) => (
          <Sentence key={line.seq} line={line} />
        ))}
      </div>
    </>
  );
  return (
    <div className="flex min-h-0 flex-1 flex-col border-4 border-lamp border-t-0">
      <header className="flex min-h-14 items-center gap-x-4 bg-lamp px-3 text-on-lamp lg:px-5">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 py-1">
          <h1 className="flex items-center gap-2.5 font-bold font-serif text-lg sm:text-xl">
            <History className="size-5" /> Replay
          </h1>
          <p className="mr-10 max-w-56 truncate text-sm max-lg:hidden">{present.view.name}</p>
          {frame && <Clock clock={frame.view.clock} />}
          <p className="text-sm max-xl:sr-only">This is the past. Nothing here changes the game.</p>
        </div>
        <p className="text-sm max-md:hidden">The live table is at {momentText(present.view.clock)}</p>
        <button
          type="button"
          onClick={onClose}
          className="flex min-h-10 pointer-coarse:min-h-11 shrink-0 items-center gap-2 rounded-md bg-on-lamp px-4 font-semibold text-lamp focus-visible:outline-on-lamp"
        >
          Back to live <ArrowRight className="size-4" />
        </button>
      </header>
      {past ? (
        <TableContext value={past}>
          <Panes panes={[partyPane(party), logPane(<Script playhead={playhead} />)]} />
        </TableContext>
      ) : (
        <Waiting error={playhead.error}>Turning back the pages…</Waiting>
      )}
      <Timeline playhead={playhead} />
    </div>
  );
}
