import { momentText } from "@dweomer/events/clock";
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { Slider } from "radix-ui";
import type { ReactNode } from "react";
import { heldKey, tablePath } from "../door/keyring";
import { useTable } from "../table/context";
import { useAddress, useKeyRing } from "../table/links";
import { Button } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { type Playhead, SPEEDS } from "./playhead";

/** It carries the spectators' key where the reader has it, and otherwise none: it then opens for anyone with a seat. */
function useMomentLink(at: number): string | undefined {
  const { table } = useTable();
  const [ring, address] = [useKeyRing(), useAddress()];
  if (!address.data || ring.isLoading) return undefined;
  return address.data.origin + tablePath(table, ring.data?.watch ?? heldKey(table, "spectator"), { at });
}

export function Timeline({ playhead }: { playhead: Playhead }): ReactNode {
  const { at, end, frame, loading, playing, speed, seek, step, toggle, setSpeed } = playhead;
  const link = useMomentLink(at);
  return (
    <section
      aria-label="Timeline"
      className="flex flex-wrap items-center justify-between gap-x-5 border-edge border-t bg-well px-3 py-2 sm:px-5 lg:py-3"
    >
      <div className="flex items-center">
        <Button variant="quiet" aria-label="To the beginning" onClick={() => seek(1)}>
          <SkipBack />
        </Button>
        <Button variant="quiet" aria-label="Step back" onClick={() => step(-1)}>
          <ChevronLeft />
        </Button>
        <button
          type="button"
          aria-label={playing ? "Pause" : "Play"}
          onClick={toggle}
          className="mx-1 grid size-11 place-items-center rounded-full bg-lamp text-on-lamp *:size-4 *:fill-current"
        >
          {playing ? <Pause /> : <Play />}
        </button>
        <Button variant="quiet" aria-label="Step forward" onClick={() => step(1)}>
          <ChevronRight />
        </Button>
        <Button variant="quiet" aria-label="To the end" onClick={() => seek(end)}>
          <SkipForward />
        </Button>
      </div>
      <p className={`text-ink-2 text-sm sm:order-2 sm:flex-1 ${loading ? "animate-pulse" : ""}`}>
        Line <b className="font-semibold text-ink">{at.toLocaleString()}</b> of {end.toLocaleString()}
      </p>
      <Slider.Root
        min={1}
        max={Math.max(end, 2)}
        value={[at]}
        onValueChange={([to = at]) => seek(to)}
        className="relative flex h-10 w-full cursor-pointer touch-none select-none items-center sm:order-last"
      >
        <Slider.Track className="relative h-1 flex-1 rounded-full bg-edge">
          <Slider.Range className="absolute h-full rounded-full bg-lamp" />
        </Slider.Track>
        <Slider.Thumb
          aria-label="Moment"
          aria-valuetext={frame && `Line ${at} of ${end}, ${momentText(frame.view.clock)}`}
          className="block size-6 rounded-full bg-lamp ring-6 ring-glow"
        />
      </Slider.Root>
      <fieldset aria-label="Speed" className="flex rounded-md border bg-raised">
        {SPEEDS.map((each) => (
          <Button
            key={each}
            variant={each === speed ? "main" : "quiet"}
            aria-pressed={each === speed}
            onClick={() => setSpeed(each)}
          >
            {each}×
          </Button>
        ))}
      </fieldset>
      {link && (
        <CopyButton link={link} className="sm:order-3">
          Copy a link<span className="max-lg:sr-only"> to this moment</span>
        </CopyButton>
      )}
    </section>
  );
}
