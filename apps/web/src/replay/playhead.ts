import type { HistoryPage } from "@dweomer/events";
import { keepPreviousData, queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import { useCallback, useEffect, useState } from "react";
import { type Api, orThrow } from "../table/api";
import { useTable, useTableApi } from "../table/context";
import { type Frame, framesOf, PAGE_ENTRIES, pageOf, stepFrom } from "./frames";

const LINE_MS = 1_600;
/** A drag across a long history asks only for the page where it rests. */
const SETTLE_MS = 120;

export const SPEEDS = [1, 2, 4, 16] as const;

export interface Playhead {
  at: number;
  /** The live table's seq when the replay opened. It stays put, so that the timeline never shifts under a thumb. */
  end: number;
  /** The page around `at`, or the last one shown while that is on its way. */
  frames: Frame[];
  frame?: Frame;
  loading: boolean;
  error: Error | null;
  playing: boolean;
  speed: number;
  seek(at: number): void;
  step(direction: 1 | -1): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

function pageQuery(api: Api, after: number, end: number): ReturnType<typeof queryOptions<Frame[]>> {
  return queryOptions<Frame[]>({
    queryKey: ["history", after, end],
    queryFn: async () => framesOf(await orThrow(api.get<HistoryPage>(`history?after=${after}&limit=${PAGE_ENTRIES}`))),
    staleTime: Infinity,
    structuralSharing: false,
  });
}

export function usePlayhead(from: number): Playhead {
  const api = useTableApi();
  const queries = useQueryClient();
  const [end] = useState(useTable().view.seq);
  const [at, setAt] = useState(Math.min(from, end));
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);

  const page = pageOf(at);
  const [settled, setSettled] = useState(page);
  const query = useQuery({
    ...pageQuery(api, page, end),
    enabled: page === settled,
    placeholderData: keepPreviousData,
  });
  const frames = query.data ?? [];
  const loading = query.isPending || query.isPlaceholderData;
  const playing = wanted && at < end;
  const move = useCallback((to: number) => setAt(Math.max(1, Math.min(to, end))), [end]);

  useEffect(() => {
    const timer = setTimeout(() => {
      setSettled(page);
      if (page + PAGE_ENTRIES < end) void queries.prefetchQuery(pageQuery(api, page + PAGE_ENTRIES, end));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [page, end, api, queries]);

  const next = stepFrom(at, 1, frames);
  useEffect(() => {
    if (!playing || loading) return;
    const timer = setTimeout(() => move(next), LINE_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, loading, next, speed, move]);

  function seek(to: number): void {
    setWanted(false);
    move(to);
  }

  return {
    ...{ at, end, frames, loading, playing, speed, seek, setSpeed },
    frame: frames.findLast(({ view }) => view.seq <= at) ?? frames[0],
    error: query.error,
    step: (direction) => seek(loading ? at + direction : stepFrom(at, direction, frames)),
    toggle() {
      if (at === end) move(1);
      setWanted(!playing);
    },
  };
}
