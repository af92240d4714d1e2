import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { memo, type ReactNode, useMemo } from "react";
import { useSharedLink } from "../../client/links";
import { Button } from "../../ui/button";
import { CopyButton } from "../../ui/copy-button";
import { Toggle } from "../../ui/input";
import { useWide } from "../../ui/panes";
import { Segments } from "../../ui/segments";
import { Chart } from "./chart";
import { type Playhead, SPEEDS, usePlayhead } from "./playhead";
import { type Marked, marksOf, Track } from "./track";

function Transport({ playhead, marks }: { playhead: Playhead; marks: Marked[] }): ReactNode {
  const { index, end, playing, seek, toggle } = playhead;
  const [before, after] = [marks.findLast((mark) => mark.index < index), marks.find((mark) => mark.index > index)];
  return (
    <div data-repeats className="flex items-center max-sm:*:px-2 lg:-ml-3 lg:w-55">
      <Button
        variant="quiet"
        aria-label="The marked moment before"
        title={before?.label ?? "The beginning"}
        onClick={() => seek(before?.index ?? 0)}
      >
        <SkipBack />
      </Button>
      <Button variant="quiet" aria-label="Step back" onClick={() => seek(index - 1)}>
        <ChevronLeft />
      </Button>
      <button
        type="button"
        aria-label={playing ? "Pause" : "Play"}
        onClick={toggle}
        className="mx-1 grid size-11 shrink-0 place-items-center rounded-full bg-lamp text-on-lamp *:size-4 *:fill-current lg:size-10"
      >
        {playing ? <Pause /> : <Play />}
      </button>
      <Button variant="quiet" aria-label="Step forward" onClick={() => seek(index + 1)}>
        <ChevronRight />
      </Button>
      <Button
        variant="quiet"
        aria-label="The next marked moment"
        title={after?.label ?? "The end"}
        onClick={() => seek(after?.index ?? end)}
      >
        <SkipForward />
      </Button>
    </div>
  );
}

interface TimelineProps {
  happened: boolean;
  onHappened(happened: boolean): void;
}

interface ControlsProps extends TimelineProps {
  playhead: Playhead;
  marks: Marked[];
}

function Controls({ playhead, marks, happened, onHappened }: ControlsProps): ReactNode {
  const { frames, frame, speed, setSpeed } = playhead;
  const wide = useWide();
  const link = useSharedLink({ at: Math.max(frame.at, frames[0].at + 1), happened });
  return (
    <div className="flex flex-wrap items-center justify-between px-3 max-lg:order-last sm:gap-x-5 lg:px-5 lg:py-1.5">
      <Transport playhead={playhead} marks={marks} />
      <div className="max-sm:[&_label]:px-2">
        <Segments
          label="Speed"
          choices={SPEEDS.map((value) => ({ value, label: `${value}×` }))}
          chosen={speed}
          onChoose={setSpeed}
        />
      </div>
      <div className="flex flex-1 basis-80 items-center justify-between gap-x-3 text-sm sm:gap-x-5">
        <Position />
        <Toggle
          label="As it happened"
          className="gap-x-2! whitespace-nowrap"
          checked={happened}
          onChange={({ target }) => onHappened(target.checked)}
        />
        {link && (
          <CopyButton link={link} variant={wide ? "plain" : "quiet"} className="max-sm:px-2 max-sm:[&>span]:sr-only">
            Copy a link<span className="max-xl:sr-only"> to this moment</span>
          </CopyButton>
        )}
      </div>
    </div>
  );
}

/** These buttons cannot be pressed during a drag, so they are not redrawn until it ends. */
const RestingControls = memo(Controls, (before, now) => before.playhead.scrubbing && now.playhead.scrubbing);

function Position(): ReactNode {
  const { index, end } = usePlayhead();
  return (
    <p className="h-lh flex-1 whitespace-nowrap text-ink-2 contain-strict">
      Line <b className="font-semibold text-ink">{index.toLocaleString()}</b> of {end.toLocaleString()}
    </p>
  );
}

export function Timeline(props: TimelineProps): ReactNode {
  const playhead = usePlayhead();
  const { frames } = playhead;
  const marks = useMemo(() => marksOf(frames), [frames]);
  return (
    <section aria-label="Timeline" className="flex shrink-0 flex-col border-edge border-t bg-well">
      <RestingControls {...props} playhead={playhead} marks={marks} />
      <Track playhead={playhead} marks={marks} />
      {useWide() && <Chart />}
    </section>
  );
}
