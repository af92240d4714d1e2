import { useQuery } from "@tanstack/react-query";
import Head from "next/head";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { admit } from "../../features/joining/admit";
import { RefusedPage } from "../../features/joining/refused-page";
import { Waiting } from "../../ui/notice";
import { ToastOutlet } from "../../ui/toast";
import { ConnectedTable } from "./connected-table";

const Join = lazy(async () => ({ default: (await import("../../features/joining/join")).Join }));

/** Reads the table and the key from the address, and shows whatever they open. */
export function TablePage(): ReactNode {
  const table = location.pathname.split("/")[2] ?? "";
  const [key, setKey] = useState(location.hash.slice(1));
  const { data, error, failureReason } = useQuery({
    queryKey: ["admission", key],
    queryFn: () => admit(table, key),
    staleTime: "static",
    // A server or a store that is away will be back, and nobody should have to keep tapping until it is.
    retry: (_failures, { cause }) => cause === "unavailable",
    retryDelay: 2_000,
  });

  // Another link to the same table changes only the fragment, which loads nothing by itself.
  useEffect(() => {
    const reload = (): void => location.reload();
    window.addEventListener("hashchange", reload);
    return () => window.removeEventListener("hashchange", reload);
  }, []);

  const waiting = <Waiting>{failureReason ? "Waiting for the server…" : "Finding the table…"}</Waiting>;
  return (
    <div className="flex h-dvh flex-col">
      <Head>{data && <title>{`${data.name} · Dweomer`}</title>}</Head>
      <Suspense fallback={waiting}>
        {error && <RefusedPage reason={error.message} />}
        {!data && !error && waiting}
        {data?.viewer && <ConnectedTable table={table} tableKey={data.key} viewer={data.viewer} />}
        {data && !data.viewer && <Join table={table} invitation={data} onSeated={setKey} />}
      </Suspense>
      <ToastOutlet />
    </div>
  );
}
