import { keepPreviousData, useQuery } from "@tanstack/react-query";
import Head from "next/head";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { type Admission, admit } from "../../features/joining/admit";
import { RefusedPage } from "../../features/joining/refused-page";
import { Waiting } from "../../ui/notice";
import { ToastOutlet } from "../../ui/toast";
import { ConnectedTable } from "./connected-table";

const Join = lazy(async () => ({ default: (await import("../../features/joining/join")).Join }));
const AwaitDm = lazy(async () => ({ default: (await import("../../features/joining/await-dm")).AwaitDm }));

/** Reads the table and the key from the address, and shows whatever they open. */
export function TablePage(): ReactNode {
  const table = location.pathname.split("/")[2] ?? "";
  const [linked, setKey] = useState(location.hash.slice(1));
  const { data, error, failureReason, refetch } = useQuery({
    queryKey: ["admission", linked],
    placeholderData: keepPreviousData,
    queryFn: () => admit(table, linked),
    staleTime: Number.POSITIVE_INFINITY,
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

  function opened({ key, me }: Admission): ReactNode {
    if (me.role !== "invite" && me.role !== "claimant")
      return <ConnectedTable table={table} tableKey={key} viewer={me} />;
    return (
      <main className="flex flex-1 overflow-y-auto">
        {me.role === "invite" ? (
          <Join table={table} invitation={key} me={me} onKey={setKey} />
        ) : (
          // A claim is checked by its own key, so that a no is told, and does not just lead back to the invitation.
          <AwaitDm
            table={table}
            claimKey={key}
            code={me.code}
            check={() => (key === linked ? refetch({ cancelRefetch: false }) : setKey(key))}
          />
        )}
      </main>
    );
  }

  return (
    <div className="flex h-dvh flex-col">
      <Head>{data && <title>{`${data.me.name} · Dweomer`}</title>}</Head>
      <Suspense fallback={waiting}>
        {error ? (
          <RefusedPage reason={error.message} stopped={error.cause === "stopped"} />
        ) : data ? (
          opened(data)
        ) : (
          waiting
        )}
      </Suspense>
      <ToastOutlet />
    </div>
  );
}
