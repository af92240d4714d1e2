import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { createStore, useStore } from "./store";

const root = document.documentElement.dataset;
const showing = createStore(root.theme);

/** The layout restores the choice on the next visit. */
export function ThemeButton(): ReactNode {
  const other = useStore(showing) === "light" ? "dark" : "light";
  const label = `Use the ${other} theme`;

  function change(): void {
    root.theme = other;
    localStorage.setItem("dweomer:theme", other);
    showing.set(other);
  }
  return (
    <Button variant="quiet" aria-label={label} title={label} onClick={change}>
      {other === "light" ? <Sun /> : <Moon />}
    </Button>
  );
}
