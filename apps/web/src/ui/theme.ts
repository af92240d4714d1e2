import { useLayoutEffect, useState } from "react";

export type Theme = "dark" | "light";

/** The theme that is not showing, and what switches to it. The layout restores the choice on the next visit. */
export function useOtherTheme(): [other: Theme, change: () => void] {
  const [other, setOther] = useState<Theme>(document.documentElement.dataset.theme === "light" ? "dark" : "light");
  function change(): void {
    document.documentElement.dataset.theme = other;
    localStorage.setItem("dweomer:theme", other);
    setOther(other === "dark" ? "light" : "dark");
  }
  return [other, change];
}

/** Set on the root, so that dialogs and menus, which are drawn outside the screen's tree, follow it too. */
export function useMode(mode: "replay" | "television"): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.mode = mode;
    return () => document.documentElement.removeAttribute("data-mode");
  }, [mode]);
}
