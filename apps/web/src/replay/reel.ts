import type { HistoryPage, Session } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { type Api, orThrow } from "../table/api";
import { useTableApi } from "../table/context";
import { isSettled, type Reel, reelOf } from "./frames";

/** How many lines on each side of a moment make a glimpse of it. */
const GLIMPSE_REACH = 20;

/** Whatever is rewound or corrected meanwhile changes what stands, so no reel is kept for another visit. */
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

async function readGlimpse(api: Api, session: Session, at: number): Promise<Reel | null> {
  const last = Math.min(session.last, at + GLIMPSE_REACH);
  const around = { first: Math.max(session.first, Math.min(at, last) - GLIMPSE_REACH), last, through: last };
  const reel = reelOf(await readHistory(api, around), around);
  return isSettled(reel, at) ? reel : null;
}

interface Reading {
  reel?: Reel;
  /** The few lines around the first moment, to show while a long session is read. */
  glimpse?: Reel | null;
  error: Error | null;
  share: number;
}

/** Reads a whole session, so that moving about in it asks the server for nothing. */
export function useReel(session: Session | undefined, from: number): Reading {
  const api = useTableApi();
  const [share, setShare] = useState(0);
  const glimpse = useQuery({
    queryKey: ["glimpse", session, from],
    queryFn: () => session && readGlimpse(api, session, from),
    enabled: session !== undefined && session.through - session.first >= LIMITS.entriesPerPage,
    retry: false,
    ...READ_ONCE,
  });
  const { data, error } = useQuery({
    queryKey: ["reel", session],
    queryFn: async () => session && reelOf(await readHistory(api, session, setShare), session),
    enabled: session !== undefined && !glimpse.isLoading,
    ...READ_ONCE,
  });
  return { reel: data, glimpse: glimpse.data, error, share };
}
