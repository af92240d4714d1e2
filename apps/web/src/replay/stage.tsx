import { ChartLine } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { Sentence } from "../log/sentence";
import { TableContext, useTable } from "../table/context";
import { logPane, partyPane } from "../table/panes";
import { Party } from "../table/party";
import { Panes, useWide } from "../ui/panes";
import { Chart } from "./chart";
import type { Reel } from "./frames";
import { type Playhead, usePlayhead } from "./playhead";
import { Script } from "./script";
import { Spotlight } from "./spotlight";
import { Timeline } from "./timeline";

function Scene({ playhead }: { playhead: Playhead }): ReactNode {
  const present = useTable();
  const { view, line } = playhead.frame;
  const past = useMemo(() => ({ ...present, view, live: false }), [present, view]);
  const party = (
    <>
      <Spotlight on={view.characters[line?.characters[0] ?? ""]?.name}>
        <Party />
      </Spotlight>
      <div aria-live="polite" className="h-21 shrink-0 overflow-y-auto border-t bg-lit px-4 py-2 lg:sr-only">
        {line && <Sentence line={line} />}
      </div>
    </>
  );
  const pools = { name: "Pools", icon: ChartLine, content: <Chart playhead={playhead} />, className: "" };
  return (
    <TableContext value={past}>
      <Panes panes={[partyPane(party), logPane(<Script playhead={playhead} />), ...(useWide() ? [] : [pools])]} />
    </TableContext>
  );
}

interface StageProps {
  reel: Reel;
  from: number;
  happened: boolean;
  banner(clock: number): ReactNode;
}

/** A session that has been read. Nothing in here asks the server for anything. */
export function Stage({ reel, from, banner, ...opening }: StageProps): ReactNode {
  const [happened, setHappened] = useState(opening.happened);
  const playhead = usePlayhead(happened ? reel.happened : reel.stands, from);
  // The thumb keeps up with the finger, and the cards follow as fast as they can be drawn.
  const scene = useDeferredValue(<Scene playhead={playhead} />);
  return (
    <>
      {banner(playhead.frame.view.clock)}
      {scene}
      <Timeline playhead={playhead} happened={happened} onHappened={setHappened} />
    </>
  );
}
