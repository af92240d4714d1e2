import type { Rulebook } from "@dweomer/events";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { orThrow } from "../table/api";
import { useTable, useTableApi } from "../table/context";

/** Stands where a system's id would, for the rules that all systems share. */
export const COMMON = "common";

/** Fetched afresh whenever it is opened, since an edit or a rewind may have changed any table. */
export function useRulebook(): UseQueryResult<Rulebook> {
  const { table } = useTable();
  const api = useTableApi();
  return useQuery({
    queryKey: ["house-rules", table],
    queryFn: () => orThrow(api.get<Rulebook>("rulebook")),
    gcTime: 0,
  });
}

export function chaptersOf({ systems }: Rulebook): { value: string; label: string }[] {
  return [{ value: COMMON, label: "For everyone" }, ...systems.map(({ id, name }) => ({ value: id, label: name }))];
}

export function inChapter<Part extends { system?: string }>(parts: Part[], chapter: string): Part[] {
  return parts.filter(({ system = COMMON }) => system === chapter);
}
