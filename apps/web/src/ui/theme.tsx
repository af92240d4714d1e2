import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { createStore, useStore } from "./store";

const root = document.documentElement.dataset;
const showing = createStore(root.theme);

/** The way to the other theme, for a button or a menu. The document restores the choice on the next visit. */
export function useOtherTheme(): { icon: ReactNode; label: string; choose(): void } {
  const other = useStore(showing) === "light" ? "dark" : "light";
  return {
    icon: other === "light" ? <Sun /> : <Moon />,
    label: `Use the ${other} theme`,
    choose() {
      root.theme = other;
      localStorage.setItem("dweomer:theme", other);
      showing.set(other);
    },
  };
}
