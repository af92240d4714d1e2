import { useEffect } from "react";
import { useTable } from "../table/context";

/** Long enough to keep out of the way of a first spell on a slow line. */
const SETTLED_MS = 5_000;

function fetchTheRest(): void {
  void Promise.allSettled([
    import("../log/log"),
    import("../table/party"),
    import("./recruit"),
    import("../table/phone-menu"),
    import("../caster/casting"),
    import("../caster/stakes-dialog"),
    import("../caster/sheet-menu"),
    import("../forms/fields"),
    import("../tray/tray-dialog"),
  ]);
}

/** A phone opens with only what a safe spell needs. The rest of its screen follows, so that it opens offline too. */
export function usePrefetch(): void {
  const { connected } = useTable();
  useEffect(() => {
    const timer = connected ? setTimeout(fetchTheRest, SETTLED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [connected]);
}
