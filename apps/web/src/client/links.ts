import type { KeyRing, ServerInfo } from "@dweomer/events";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createApi, orThrow } from "./api";
import { useTable, useTableApi } from "./context";
import type { Place } from "./place";
import { storedKey, tablePath } from "./stored-keys";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export interface Address {
  /** Where other devices should go. */
  origin: string;
  /** No other device can reach it. */
  private: boolean;
}

/** A loopback server may still be reachable: a tunnel or a proxy can have brought this browser to it. */
function addressOf({ publicUrl, loopback }: ServerInfo): Address {
  const { origin, hostname } = new URL(publicUrl ?? location.href);
  return { origin, private: loopback && LOOPBACK.test(hostname) };
}

export function useAddress(): UseQueryResult<Address> {
  return useQuery({
    queryKey: ["address"],
    queryFn: async () => addressOf(await orThrow(createApi("/api").get<ServerInfo>("server"))),
  });
}

/** The keys that the DM hands out. Nobody else is given any. */
export function useTableKeys(): UseQueryResult<KeyRing> {
  const { view, viewer } = useTable();
  const api = useTableApi();
  return useQuery({
    queryKey: ["keys", Object.keys(view.seats)],
    queryFn: () => orThrow(api.get<KeyRing>("keys")),
    placeholderData: (previous) => previous,
    enabled: viewer.role === "dm",
  });
}

/** A link to share, with the spectators' key if the reader has it. Without a key, it opens only for those with a seat. */
export function useSharedLink(place: Place): string | undefined {
  const { table } = useTable();
  const [keys, address] = [useTableKeys(), useAddress()];
  if (!address.data || keys.isLoading) return undefined;
  return address.data.origin + tablePath(table, keys.data?.watch ?? storedKey(table, "spectator"), place);
}
