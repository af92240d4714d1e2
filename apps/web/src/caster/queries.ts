import type { Draft, Forecast, Preview, Sheet, WholeCharacter } from "@dweomer/events";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { plays } from "../characters/roles";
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
  });
}

export function useForecast(draft: Draft & { character: string }, enabled: boolean = true): UseQueryResult<Forecast> {
  const api = useTableApi();
  return useQuery({
    queryKey: ["forecast", draft, ...useGrounds(draft.character)],
    queryFn: () => orThrow(api.post<Forecast>("forecast", draft)),
    enabled,
  });
}

/** Whether the rules would refuse this step of a casting for want of a push (C6). */
export function useNeedsPush(draft: Draft & { character: string }, enabled: boolean): boolean {
  const api = useTableApi();
  const { error } = useQuery({
    queryKey: ["needs-push", draft, ...useGrounds(draft.character)],
    queryFn: () => orThrow(api.post<Preview>("preview", draft)),
    enabled,
  });
  return error?.cause === "needs-push";
}

/** What this viewer may do with a character: act for it, and overrule its numbers. */
export function usePowers(character: WholeCharacter): { acts: boolean; overrules: boolean } {
  const { viewer, live } = useTable();
  const overrules = live && viewer.role === "dm";
  return { overrules, acts: overrules || (live && plays(viewer, character)) };
}

/** A character that the viewer sees whole, with its id. */
export interface Subject {
  id: string;
  character: WholeCharacter;
}
