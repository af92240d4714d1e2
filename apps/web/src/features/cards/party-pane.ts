import { Users } from "lucide-react";
import type { ReactNode } from "react";
import type { Pane } from "../../ui/panes";

export function partyPane(content: ReactNode): Pane {
  return { name: "Party", icon: Users, content, className: "flex-1" };
}
