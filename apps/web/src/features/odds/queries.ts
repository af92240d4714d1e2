import type { Draft, Forecast, Preview } from "@dweomer/events";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { orThrow } from "../../client/api";
import { useTableApi } from "../../client/context";
import { FOLLOWS_PLAY } from "../../client/query-client";
import { useSheetKey } from "../sheet/queries";

export function useForecast(draft: Draft & { character: string }, enabled: boolean = true): UseQueryResult<Forecast> {
  const api = useTableApi();
  return useQuery({
    queryKey: ["forecast", draft, ...useSheetKey(draft.character)],
    queryFn: () => orThrow(api.post<Forecast>("forecast", draft)),
    meta: FOLLOWS_PLAY,
    enabled,
  });
}

/** Why the rules would refuse this step of a casting for want of a push, if they would (C6). */
export function useWantOfPush(draft: Draft & { character: string }, enabled: boolean): string | undefined {
  const api = useTableApi();
  const { error } = useQuery({
    queryKey: ["needs-push", draft, ...useSheetKey(draft.character)],
    queryFn: () => orThrow(api.post<Preview>("preview", draft)),
    enabled,
  });
  return error?.cause === "needs-push" ? error.message : undefined;
}
