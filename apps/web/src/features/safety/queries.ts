import type { HostStatus, TableSafety } from "@dweomer/events";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createApi, orThrow } from "../../client/api";
import { useTable, useTableApi } from "../../client/context";

/** A disk fills and a backup fails with nobody doing anything, so both are asked again unprompted. */
const WATCHING = { refetchInterval: 15_000, refetchOnWindowFocus: true };

export function useHostStatus(hostKey: string): UseQueryResult<HostStatus> {
  return useQuery({
    queryKey: ["host", hostKey],
    queryFn: () => orThrow(createApi("/api", hostKey).get<HostStatus>("host")),
    ...WATCHING,
  });
}

/** For the DM alone. */
export function useTableSafety(): UseQueryResult<TableSafety> {
  const { table } = useTable();
  const api = useTableApi();
  return useQuery({ queryKey: ["safety", table], queryFn: () => orThrow(api.get<TableSafety>("safety")), ...WATCHING });
}
