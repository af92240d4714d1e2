import type { KeyRing, ServerInfo } from "@dweomer/events";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { heldKey, tablePath } from "../door/keyring";
import { createApi, orThrow } from "./api";
import { useTable, useTableApi } from "./context";
import type { Place } from "./place";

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
export function useKeyRing(): UseQueryResult<KeyRing> {
  const { view, viewer } = useTable();
  const api = useTableApi();
  return useQuery({
    queryKey: ["keys", Object.keys(view.seats)],
    queryFn: () => orThrow(api.get<KeyRing>("keys")),
    placeholderData: (previous) => previous,
    enabled: viewer.role === "dm",
  });
}

/** It carries the spectators' key where the reader has it, and otherwise none: it then opens for anyone with a seat. */
export function useSharedLink(place: Place): string | undefined {
  const { table } = useTable();
  const [ring, address] = [useKeyRing(), useAddress()];
  if (!address.data || ring.isLoading) return undefined;
  return address.data.origin + tablePath(table, ring.data?.watch ?? heldKey(table, "spectator"), place);
}
