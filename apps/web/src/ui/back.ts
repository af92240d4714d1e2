import { useEffect, useEffectEvent } from "react";

// Whatever covers the page has an entry in the browser's history, so that Back closes it. The entries only count
// layers: the address is kept here. Closing a layer by hand leaves its entry for the next one, because `history.back()`
// is asynchronous, and would race with whatever that tap opens.

/** How to close each open layer, lowest first. */
const layers: (() => void)[] = [];
/** How many entries lie below the current one. A reload keeps it, if it is read before Next replaces the state. */
let depth: number = globalThis.history?.state?.depth ?? 0;
let address: string | undefined;

/** Changes the address without adding to the history. */
export function setAddress(path: string): void {
  address = path;
  history.replaceState({ depth }, "", address);
}

function addEntries(): void {
  setAddress(address ?? location.href);
  while (depth < layers.length) history.pushState({ depth: ++depth }, "");
}

function arrive({ state }: PopStateEvent): void {
  if (typeof state?.depth !== "number") return;
  const wentBack = state.depth < depth;
  depth = state.depth;
  setAddress(address ?? location.href);
  if (!wentBack) return;
  const close = layers.at(-1);
  if (close) close();
  else history.go(-depth - 1);
}

/** Makes Back close the top layer, and leave the page when there is none. Returns what stops it. */
export function followBack(): () => void {
  addEventListener("popstate", arrive);
  return () => removeEventListener("popstate", arrive);
}

/** While `open`, the caller is a layer, and Back calls `onBack`. */
export function useBack(open: boolean, onBack: () => void): void {
  const back = useEffectEvent(onBack);
  useEffect(() => {
    if (!open) return;
    const close = (): void => back();
    layers.push(close);
    addEntries();
    return () => void layers.splice(layers.indexOf(close), 1);
  }, [open]);
}
