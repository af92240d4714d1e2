import { clsx } from "clsx";
import { ChartLine } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { TableContext, useTable } from "../../client/context";
import { Panes, useWide } from "../../ui/panes";
import { partyPane } from "../cards/party-pane";
import { Clock } from "../clock/clock";
import { OrderStrip } from "../combat/order-strip";
import { Sentence } from "../lines/sentence";
import { WhoseLines } from "../lines/whose-lines";
import { logPane } from "../log/log-pane";
import { Cards } from "./cards";
import { Chart } from "./chart";
import { PlayheadContext, useNewPlayhead, usePlayhead } from "./playhead";
import { about, castOf, type Frames, type ReplayFrames } from "./replay-frames";
import { Timeline } from "./timeline";
import { Transcript } from "./transcript";

function Playing({ frames, from, children }: { frames: Frames; from: number; children: ReactNode }): ReactNode {
  return <PlayheadContext value={useNewPlayhead(frames, from)}>{children}</PlayheadContext>;
}

/** Gives its children the view at the playhead, in place of the live one. */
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

interface PlaybackProps {
  replayFrames: ReplayFrames;
  from: number;
  happened: boolean;
  banner(clock: ReactNode): ReactNode;
  /** Stands in for the timeline while only an excerpt has been read. */
  progress?: ReactNode;
}

/** A session that has been read. Nothing in here asks the server for anything. */
export function Playback({ replayFrames, from, banner, progress, ...opening }: PlaybackProps): ReactNode {
  const [happened, setHappened] = useState(opening.happened);
  const [chosen, setChosen] = useState("");
  const all = happened ? replayFrames.happened : replayFrames.stands;
  const cast = useMemo(() => castOf(all), [all]);
  const whose = chosen in cast ? chosen : "";
  const frames = useMemo(() => (whose ? about(all, whose) : all), [all, whose]);
  const transcript = <Transcript filter={<WhoseLines characters={cast} chosen={whose} onChoose={setChosen} />} />;
  const pools = useWide() ? [] : [POOLS];
  return (
    <Playing frames={frames} from={from}>
      {banner(<PastClock />)}
      <Past>
        <Panes panes={[partyPane(<PastParty />), logPane(transcript), ...pools]} />
      </Past>
      {progress ?? <Timeline happened={happened} onHappened={setHappened} />}
    </Playing>
  );
}
