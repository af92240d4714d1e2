import { QueryClient } from "@tanstack/react-query";
import type { Store } from "../ui/store";
import type { ConnectionState } from "./connection";

const ASK_AGAIN_MS = 2_000;

/** The server was unreachable or busy. Any other refusal would only be repeated. */
function isPassing(error: Error | null): boolean {
  return error?.cause === "unavailable" || error?.cause === "too-fast";
}

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A second failure is shown, and the query goes on being asked for as long as it is on screen.
      retry: (failures, error) => failures === 0 && isPassing(error),
      refetchInterval: ({ state }) => isPassing(state.error) && ASK_AGAIN_MS,
      // A table on a home network is reachable even when the browser thinks itself offline.
      networkMode: "always",
      refetchOnWindowFocus: false,
    },
    mutations: { networkMode: "always" },
  },
});

/** The `meta` of a query whose answer rests on more than its key can name, such as the table's rules or a target. */
export const FOLLOWS_PLAY = { followsPlay: true };

/** Asks such queries again after any change to the game. Their last answers stay on screen meanwhile. */
export function refetchAfterPlay(connection: Store<ConnectionState>): void {
  let seq: number | undefined;
  connection.subscribe(() => {
    const { view, lines } = connection.get();
    if (view?.seq === seq) return;
    seq = view?.seq;
    if (lines?.every(({ kind }) => kind === "chat")) return;
    // Only once the change is drawn, or a panel that it closes would ask about a move that is already made.
    setTimeout(() => queryClient.invalidateQueries({ predicate: ({ meta }) => meta === FOLLOWS_PLAY }));
  });
}
