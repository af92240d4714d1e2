import type { Draft, Forecast, Sheet, WholeCharacter } from "@dweomer/events";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { orThrow } from "../table/api";
import { useTable, useTableApi } from "../table/context";

/** What a character's sheet and odds rest on, so that chat and other people's spells cause no request. */
function useGrounds(character: string): unknown[] {
  const { table, view } = useTable();
  return [table, character, view.characters[character], view.options, view.clock];
}

export function useSheet(character: string): UseQueryResult<Sheet> {
  const api = useTableApi();
  return useQuery({
    queryKey: ["sheet", ...useGrounds(character)],
    queryFn: () => orThrow(api.get<Sheet>(`sheets/${encodeURIComponent(character)}`)),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useForecast(draft: Draft & { character: string }, enabled = true): UseQueryResult<Forecast> {
  const api = useTableApi();
  return useQuery({
    queryKey: ["forecast", draft, ...useGrounds(draft.character)],
    queryFn: () => orThrow(api.post<Forecast>("forecast", draft)),
    enabled,
    retry: false,
    staleTime: 0,
  });
}

/** What this viewer may do with a character: act for it, and overrule its numbers. */
export function usePowers(character: WholeCharacter): { acts: boolean; overrules: boolean } {
  const { viewer, live } = useTable();
  const overrules = live && viewer.role === "dm";
  return { overrules, acts: overrules || (live && viewer.role === "player" && viewer.seat === character.owner) };
}

/** A character that the viewer sees whole, with its id. */
export interface Subject {
  id: string;
  character: WholeCharacter;
}
