import { useLayoutEffect } from "react";

/** Set on the root, so that dialogs and menus, which are drawn outside the screen's tree, follow it too. */
export function useMode(mode: "replay" | "television" | "overlay"): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.mode = mode;
    return () => document.documentElement.removeAttribute("data-mode");
  }, [mode]);
}
