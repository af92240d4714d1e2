import type { HistoryPage, Session } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { type Api, orThrow } from "../table/api";
import { useTableApi } from "../table/context";
import { type Reel, reelOf } from "./frames";

async function readHistory(
  api: Api,
  { first, through }: Session,
  onRead: (share: number) => void,
): Promise<HistoryPage> {
  function read(after: number): Promise<HistoryPage> {
    const limit = Math.max(1, Math.min(through - after, LIMITS.entriesPerPage));
    return orThrow(api.get<HistoryPage>(`history?after=${after}&limit=${limit}`));
  }
  // There is no view before entry 1, which opens the table.
  const history = await read(Math.max(1, first - 1));
  for (let seq = history.updates.at(-1)?.seq; seq && seq < through; ) {
    onRead((seq - first) / (through - first));
    const { updates } = await read(seq);
    history.updates.push(...updates);
    seq = updates.at(-1)?.seq;
  }
  return history;
}

/** Reads a whole session at once, so that moving about in it asks the server for nothing. */
export function useReel(session: Session | undefined): { reel?: Reel; error: Error | null; share: number } {
  const api = useTableApi();
  const [share, setShare] = useState(0);
  const { data, error } = useQuery({
    queryKey: ["reel", session],
    queryFn: async () => session && reelOf(await readHistory(api, session, setShare), session),
    enabled: session !== undefined,
    staleTime: "static",
    structuralSharing: false,
    // Whatever is rewound or corrected meanwhile changes what stands.
    gcTime: 0,
  });
  return { reel: data, error, share };
}
