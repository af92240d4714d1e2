import { QueryClientProvider } from "@tanstack/react-query";
import type { AppProps } from "next/app";
import Head from "next/head";
import { type ReactNode, useEffect } from "react";
import { queryClient } from "../client/query-client";
import { followBack } from "../ui/back";
import { ignoreDoubleTaps } from "../ui/double-tap";
import { ErrorBoundary } from "../ui/error-boundary";
import "../ui/theme.css";

/** Next's pages router, because its app router would add a fifth to what a phone fetches before its first spell. */
export default function App({ Component }: AppProps): ReactNode {
  useEffect(ignoreDoubleTaps, []);
  useEffect(followBack, []);
  return (
    <QueryClientProvider client={queryClient}>
      <Head>
        <title>Dweomer</title>
        <meta
          name="viewport"
          content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content"
        />
      </Head>
      <ErrorBoundary>
        <Component />
      </ErrorBoundary>
    </QueryClientProvider>
  );
}
