import { clsx } from "clsx";
import { ChartLine } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { OrderStrip } from "../combat/order-strip";
import { Sentence } from "../log/sentence";
import { WhoseLines } from "../log/whose-lines";
import { Clock } from "../table/clock";
import { TableContext, useTable } from "../table/context";
import { logPane, partyPane } from "../table/panes";
import { Panes, useWide } from "../ui/panes";
import { Cards } from "./cards";
import { Chart } from "./chart";
import { about, castOf, type Frames, type Reel } from "./frames";
import { PlayheadContext, useNewPlayhead, usePlayhead } from "./playhead";
import { Script } from "./script";
import { Timeline } from "./timeline";

function Playing({ frames, from, children }: { frames: Frames; from: number; children: ReactNode }): ReactNode {
  return <PlayheadContext value={useNewPlayhead(frames, from)}>{children}</PlayheadContext>;
}

/** To its children, the table is as it was at the playhead. */
function Past({ children }: { children: ReactNode }): ReactNode {
  const present = useTable();
  const { view } = usePlayhead().frame;
  const past = useMemo(() => ({ ...present, view, live: false }), [present, view]);
  return <TableContext value={past}>{children}</TableContext>;
}

function PastClock(): ReactNode {
  return <Clock clock={usePlayhead().frame.view.clock} />;
}

function PastParty(): ReactNode {
  const { frame, scrubbing } = usePlayhead();
  const { view, line } = frame;
  const wide = useWide();
  return (
    <div className={clsx("contents", scrubbing && "**:transition-none")}>
      {view.combat && <OrderStrip combat={view.combat} />}
      <Cards characters={view.characters} lit={line?.characters[0]} follows={!scrubbing} />
      <div aria-live="polite" className="h-21 shrink-0 overflow-y-auto border-t bg-lit px-4 py-2 lg:sr-only">
        {line && !(wide && scrubbing) && <Sentence line={line} />}
      </div>
    </div>
  );
}

const POOLS = { name: "Pools", icon: ChartLine, content: <Chart />, className: "bg-well" };

interface StageProps {
  reel: Reel;
  from: number;
  happened: boolean;
  banner(clock: ReactNode): ReactNode;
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
  const script = <Script filter={<WhoseLines characters={cast} chosen={whose} onChoose={setChosen} />} />;
  const pools = useWide() ? [] : [POOLS];
  return (
    <Playing frames={frames} from={from}>
      {banner(<PastClock />)}
      <Past>
        <Panes panes={[partyPane(<PastParty />), logPane(script), ...pools]} />
      </Past>
      {progress ?? <Timeline happened={happened} onHappened={setHappened} />}
    </Playing>
  );
}
