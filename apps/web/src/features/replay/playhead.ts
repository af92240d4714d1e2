import { createContext, use, useCallback, useEffect, useState } from "react";
import { type Frame, type Frames, indexAt } from "./replay-frames";

const LINE_MS = 1_600;

export const SPEEDS = ["1", "2", "4", "16"] as const;
type Speed = (typeof SPEEDS)[number];

export interface Playhead {
  frames: Frames;
  index: number;
  frame: Frame;
  /** The last index. */
  end: number;
  playing: boolean;
  /** A finger is dragging it, so only what can be read in passing is drawn. */
  scrubbing: boolean;
  speed: Speed;
  seek(index: number): void;
  /** Seeks under a finger, until `letGo`. */
  scrub(index: number): void;
  letGo(): void;
  toggle(): void;
  setSpeed(speed: Speed): void;
}

/** It holds a moment and not an index, so it keeps its place when the same session is told the other way. */
export function useNewPlayhead(frames: Frames, from: number): Playhead {
  const [at, setAt] = useState(from);
  const [wanted, setWanted] = useState(false);
  const [drags, setDrags] = useState(0);
  const [speed, setSpeed] = useState<Speed>("1");
  const [index, end] = [indexAt(frames, at), frames.length - 1];
  const next = frames[index + 1]?.at;
  const playing = wanted && next !== undefined;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setAt(next), LINE_MS / Number(speed));
    return () => clearTimeout(timer);
  }, [playing, next, speed]);

  const seek = useCallback(
    (to: number) => {
      setWanted(false);
      setAt((frames[Math.min(to, end)] ?? frames[0]).at);
    },
    [frames, end],
  );

  return {
    ...{ frames, index, end, playing, speed, setSpeed, seek },
    frame: frames[index] ?? frames[0],
    // A tap is one such move, and should not make the log blink.
    scrubbing: drags > 1,
    scrub(to) {
      setDrags(drags + 1);
      seek(to);
    },
    letGo: () => setDrags(0),
    toggle() {
      if (index === end) setAt(frames[0].at);
      setWanted(!playing);
    },
  };
}

/** Only the components that read the playhead are redrawn as it moves. */
export const PlayheadContext = createContext<Playhead | undefined>(undefined);

export function usePlayhead(): Playhead {
  const playhead = use(PlayheadContext);
  if (!playhead) throw new Error("This component belongs inside a replay.");
  return playhead;
}
