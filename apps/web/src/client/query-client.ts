import { QueryClient } from "@tanstack/react-query";

/** Asks again only when the server was unreachable or busy. Any other refusal would be repeated. */
function retry(failures: number, error: Error): boolean {
  return (error.cause === "unavailable" || error.cause === "too-fast") && failures < 3;
}

// A table on a home network is reachable even when the browser thinks itself offline.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry, networkMode: "always", refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});
