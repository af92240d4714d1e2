import type { SystemFile } from "@dweomer/events";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { orThrow } from "../../client/api";
import { useTable, useTableApi } from "../../client/context";

/** A system's file as the table has it now. Nothing is fetched without an id. */
export function useSystemFile(id: string | undefined): UseQueryResult<SystemFile> {
  const { table, view } = useTable();
  const api = useTableApi();
  return useQuery({
    queryKey: ["system-file", table, id, id && view.systems?.[id]?.revision],
    queryFn: () => orThrow(api.get<SystemFile>(`systems/${id}/file`)),
    enabled: id !== undefined,
    gcTime: 0,
  });
}

export function useIsOwnSystem(id: string | undefined): boolean {
  const { systems } = useTable().view;
  return id !== undefined && systems?.[id]?.revision !== undefined;
}
