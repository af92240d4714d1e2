import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";

/** A refusal stays a refusal; only a server that could not answer is worth asking again. */
function retry(failures: number, error: Error): boolean {
  return (error.cause === "unavailable" || error.cause === "too-fast") && failures < 3;
}

// A table on a home network is reachable even when the browser thinks itself offline.
const client = new QueryClient({
  defaultOptions: {
    queries: { retry, networkMode: "always", refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});

export function Queries({ children }: { children: ReactNode }): ReactNode {
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
