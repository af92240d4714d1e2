import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import type { Playtest } from "./use-playtest";

interface ProgressProps {
  playtests: Playtest<unknown>[];
  stopped: boolean;
  onStop: (stopped: boolean) => void;
  /** What was played, once it is all done: "200 days at each level". */
  children: ReactNode;
}

/** How far the playtests have come, with a way to stop them. It keeps its height, so that nothing below it jumps. */
export function Progress({ playtests, stopped, onStop, children }: ProgressProps): ReactNode {
  const error = playtests.find((each) => each.error)?.error;
  const running = playtests.some((each) => each.running);
  const percent = Math.floor((100 * playtests.reduce((sum, { done }) => sum + done, 0)) / playtests.length);
  if (error) {
    return (
      <p role="alert" className="wrap-anywhere py-2 text-hp text-sm">
        {error}
      </p>
    );
  }
  return (
    <div className="flex min-h-control pointer-coarse:min-h-11 items-center gap-3 text-ink-3 text-sm">
      {running && (
        <div role="progressbar" aria-label="Played" aria-valuenow={percent} className="h-1 flex-1 rounded-full bg-line">
          <div className="h-full rounded-full bg-lamp transition-[width]" style={{ width: `${percent}%` }} />
        </div>
      )}
      <p role="status" className={running ? "sr-only" : "flex-1"}>
        {running ? "Playing…" : stopped ? `Stopped at ${percent}%, so these figures are rough.` : children}
      </p>
      {(running || stopped) && (
        <Button variant="quiet" onClick={() => onStop(!stopped)}>
          {stopped ? "Start again" : "Stop"}
        </Button>
      )}
    </div>
  );
}
