import type { CombatView } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { Cards } from "../cards/party";

/** Those who are not in the fight have no row, and their cards are folded away under it. */
export function Bystanders({ combat }: { combat: CombatView }): ReactNode {
  const [open, setOpen] = useState(false);
  const others = Object.entries(useTable().view.characters).filter(([id]) => !combat.fighters[id]);
  if (others.length === 0) return null;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="w-fit px-2.5 py-1 text-ink-3 text-sm pointer-coarse:py-3">
        {others.length} not in the fight
      </summary>
      <div className="flex flex-col gap-3">{open && <Cards characters={Object.fromEntries(others)} />}</div>
    </details>
  );
}
