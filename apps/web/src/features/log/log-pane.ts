import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import type { Pane } from "../../ui/panes";

export function logPane(content: ReactNode, news?: number): Pane {
  return {
    name: "Log",
    icon: ScrollText,
    content,
    news,
    // It gives some of its width to the columns of a fight.
    className: "bg-surface lg:w-[min(24.25rem,30vw)] lg:border-l lg:[:has([data-fight])+&]:w-[min(21rem,26vw)]",
  };
}
