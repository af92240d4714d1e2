import type { LucideIcon } from "lucide-react";
import { useEffect } from "react";

/** Something that the DM can do from a menu, the palette or the keyboard. */
export interface Action {
  name: string;
  icon: LucideIcon;
  /** As it is shown: "C", "Shift R" or "Ctrl Z". */
  keys?: string;
  disabled?: boolean;
  run(): void;
}

/** Command counts as Control. */
function keysOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  return [...held, key?.toUpperCase()].join(" ");
}

export const PALETTE_KEYS = "Ctrl K";

/** Keys do nothing behind a dialog or a menu, and only the palette's work while the DM is typing. */
export function useKeys(actions: Action[]): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const action = actions.find(({ keys }) => keys === keysOf(event));
      const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
      if (!action || (typing && action.keys !== PALETTE_KEYS)) return;
      if (document.querySelector("[role=dialog], [role=menu]")) return;
      event.preventDefault();
      if (!action.disabled && !event.repeat) action.run();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [actions]);
}
