import { clsx } from "clsx";
import { ChartLine } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { OrderStrip } from "../combat/order-strip";
import { Sentence } from "../log/sentence";
import { WhoseLines } from "../log/whose-lines";
import { TableContext, useTable } from "../table/context";
import { logPane, partyPane } from "../table/panes";
import { Panes, useWide } from "../ui/panes";
import { Cards } from "./cards";
import { Chart } from "./chart";
import { about, castOf, type Reel } from "./frames";
import { type Playhead, usePlayhead } from "./playhead";
import { Script } from "./script";
import { Timeline } from "./timeline";

function Scene({ playhead, filter }: { playhead: Playhead; filter: ReactNode }): ReactNode {
  const present = useTable();
  const wide = useWide();
  const { view, line } = playhead.frame;
  const past = useMemo(() => ({ ...present, view, live: false }), [present, view]);
  const party = (
    <div className={clsx("contents", playhead.scrubbing && "**:transition-none")}>
      {view.combat && <OrderStrip combat={view.combat} />}
      <Cards characters={view.characters} lit={line?.characters[0]} follows={!playhead.scrubbing} />
      <div aria-live="polite" className="h-21 shrink-0 overflow-y-auto border-t bg-lit px-4 py-2 lg:sr-only">
        {line && !(wide && playhead.scrubbing) && <Sentence line={line} />}
      </div>
    </div>
  );
  const script = <Script playhead={playhead} filter={filter} />;
  const pools = { name: "Pools", icon: ChartLine, content: <Chart playhead={playhead} />, className: "bg-well" };
  return (
    <TableContext value={past}>
      <Panes panes={[partyPane(party), logPane(script), ...(wide ? [] : [pools])]} />
    </TableContext>
  );
}

interface StageProps {
  reel: Reel;
  from: number;
  happened: boolean;
  banner(clock: number): ReactNode;
  /** Stands in for the timeline while the reel is only a glimpse. */
  progress?: ReactNode;
}

/** A session that has been read. Nothing in here asks the server for anything. */
export function Stage({ reel, from, banner, progress, ...opening }: StageProps): ReactNode {
  const [happened, setHappened] = useState(opening.happened);
  const [chosen, setChosen] = useState("");
  const all = happened ? reel.happened : reel.stands;
  const cast = useMemo(() => castOf(all), [all]);
  const whose = chosen in cast ? chosen : "";
  const frames = useMemo(() => (whose ? about(all, whose) : all), [all, whose]);
  const filter = useMemo(() => <WhoseLines characters={cast} chosen={whose} onChoose={setChosen} />, [cast, whose]);
  const playhead = usePlayhead(frames, from);
  return (
    <>
      {banner(playhead.frame.view.clock)}
      <Scene playhead={playhead} filter={filter} />
      {progress ?? <Timeline playhead={playhead} happened={happened} onHappened={setHappened} />}
    </>
  );
}
