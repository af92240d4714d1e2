import type { ToldLine } from "@dweomer/events";
import { placeOf } from "@dweomer/events/timeline";
import { Flag, History, PenLine, Rewind, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useChannels, useTable } from "../../client/context";
import { goTo } from "../../client/place";
import { Button } from "../../ui/button";
import { useStore } from "../../ui/store";
import { isTold } from "../lines/wording";
import { ApplyRoll } from "../release/apply-roll";

export interface Challenge {
  how: "rewind" | "correct" | "take back" | "dispute";
  line: ToldLine;
}

/** A rewind needs a later move to take back. A correction's notice counts as its last entry. */
function takesRewind({ seq, kind, batch }: ToldLine, newestMove: number): boolean {
  return (batch && kind === "rewind" ? batch.last : seq) < newestMove;
}

interface LineActionsProps {
  line: ToldLine;
  /** The seq that ends the newest move. */
  newestMove: number;
  onChallenge(challenge: Challenge): void;
}

/** What this reader can do about an opened line. */
export function LineActions({ line, newestMove, onChallenge }: LineActionsProps): ReactNode {
  const { role } = useTable().viewer;
  const stands = line.kind === "play" && !line.undone;
  // A correction that is in force can be taken back from its notice, or from its line.
  const notice = stands ? line.corrected?.notice : line.seq;
  const corrected = useStore(useChannels().log.lines)
    .filter(isTold)
    .findLast((each) => notice && !each.undone && each.corrected?.notice === notice);
  const happened = line.undone || line.kind === "rewind";
  return (
    <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
      {stands && <ApplyRoll line={line} />}
      {role === "dm" && takesRewind(line, newestMove) && (
        <Button onClick={() => onChallenge({ how: "rewind", line })}>
          <Rewind /> Rewind to here
        </Button>
      )}
      {role === "dm" && stands && (
        <Button onClick={() => onChallenge({ how: "correct", line })}>
          <PenLine /> Correct this
        </Button>
      )}
      {role === "dm" && corrected && (
        <Button onClick={() => onChallenge({ how: "take back", line: corrected })}>
          <Undo2 /> Take back the correction
        </Button>
      )}
      {role === "player" && stands && (
        <Button onClick={() => onChallenge({ how: "dispute", line })}>
          <Flag /> Dispute this
        </Button>
      )}
      <Button variant="quiet" onClick={() => goTo({ at: placeOf(line), happened })}>
        <History /> See this moment
      </Button>
    </div>
  );
}
