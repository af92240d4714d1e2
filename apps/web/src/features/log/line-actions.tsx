import type { ToldLine } from "@dweomer/events";
import { placeOf } from "@dweomer/events/timeline";
import { Flag, History, PenLine, Rewind } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { goTo } from "../../client/place";
import { Button } from "../../ui/button";
import { ApplyRoll } from "../wounds/apply-roll";

export type Challenge = "rewind" | "correct" | "dispute";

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
  const happened = line.undone || line.kind === "rewind";
  return (
    <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
      {stands && line.total !== undefined && <ApplyRoll total={line.total} roller={line.rolls?.[0]?.who} />}
      {role === "dm" && takesRewind(line, newestMove) && (
        <Button onClick={() => onChallenge("rewind")}>
          <Rewind /> Rewind to here
        </Button>
      )}
      {role === "dm" && stands && (
        <Button onClick={() => onChallenge("correct")}>
          <PenLine /> Correct this
        </Button>
      )}
      {role === "player" && stands && (
        <Button onClick={() => onChallenge("dispute")}>
          <Flag /> Dispute this
        </Button>
      )}
      <Button variant="quiet" onClick={() => goTo({ at: placeOf(line), happened })}>
        <History /> See this moment
      </Button>
    </div>
  );
}
