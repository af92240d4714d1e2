import type { Recap, Session, SessionList } from "@dweomer/events";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Api, orThrow } from "../../client/api";
import { useTable, useTableApi } from "../../client/context";

export async function readSessions(api: Api): Promise<Session[]> {
  return (await orThrow(api.get<SessionList>("sessions"))).sessions;
}

/** Oldest first. It is read again when the newest session changes, so that one's `last` may be behind. */
export function useSessions(): UseQueryResult<Session[]> {
  const api = useTableApi();
  const { session } = useTable().view;
  return useQuery({
    queryKey: ["sessions", session],
    queryFn: () => readSessions(api),
    placeholderData: keepPreviousData,
  });
}

/** As it stood when the page was opened. */
export function useRecap(number: number): UseQueryResult<Recap> {
  const api = useTableApi();
  return useQuery({
    queryKey: ["recap", number],
    queryFn: () => orThrow(api.get<Recap>(`sessions/${number}/recap`)),
    gcTime: 0,
  });
}
