import type { HistoryPage, Session } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { type Api, orThrow } from "../../client/api";
import { useTableApi } from "../../client/context";
import { isSettled, type ReplayFrames, replayFramesOf } from "./replay-frames";

/** How many lines on each side of a moment make its excerpt. */
const EXCERPT_LINES = 20;

/** Whatever is rewound or corrected meanwhile changes what stands, so frames are not cached for another visit. */
const READ_ONCE = { staleTime: "static", structuralSharing: false, gcTime: 0 } as const;

type Stretch = Pick<Session, "first" | "last" | "through">;

async function readHistory(
  api: Api,
  { first, through }: Stretch,
  onRead?: (share: number) => void,
): Promise<HistoryPage> {
  function read(after: number): Promise<HistoryPage> {
    const limit = Math.max(1, Math.min(through - after, LIMITS.entriesPerPage));
    return orThrow(api.get<HistoryPage>(`history?after=${after}&limit=${limit}`));
  }
  // There is no view before entry 1, which opens the table.
  const history = await read(Math.max(1, first - 1));
  for (let seq = history.updates.at(-1)?.seq; seq && seq < through; ) {
    onRead?.((seq - first) / (through - first));
    const { updates } = await read(seq);
    history.updates.push(...updates);
    seq = updates.at(-1)?.seq;
  }
  return history;
}

async function readExcerpt(api: Api, session: Session, at: number): Promise<ReplayFrames | null> {
  const last = Math.min(session.last, at + EXCERPT_LINES);
  const around = { first: Math.max(session.first, Math.min(at, last) - EXCERPT_LINES), last, through: last };
  const replayFrames = replayFramesOf(await readHistory(api, around), around);
  return isSettled(replayFrames, at) ? replayFrames : null;
}

interface Reading {
  replayFrames?: ReplayFrames;
  /** The few lines around the first moment, to show while a long session is read. */
  excerpt?: ReplayFrames | null;
  error: Error | null;
  share: number;
}

/** Reads a whole session, so that moving about in it asks the server for nothing. */
export function useReplayFrames(session: Session | undefined, from: number): Reading {
  const api = useTableApi();
  const [share, setShare] = useState(0);
  const excerpt = useQuery({
    queryKey: ["excerpt", session, from],
    queryFn: () => session && readExcerpt(api, session, from),
    enabled: session !== undefined && session.through - session.first >= LIMITS.entriesPerPage,
    retry: false,
    ...READ_ONCE,
  });
  const { data, error } = useQuery({
    queryKey: ["replayFrames", session],
    queryFn: async () => session && replayFramesOf(await readHistory(api, session, setShare), session),
    enabled: session !== undefined && !excerpt.isLoading,
    ...READ_ONCE,
  });
  return { replayFrames: data, excerpt: excerpt.data, error, share };
}
