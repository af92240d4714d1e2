import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import type { Subject } from "../members/subject";
import { DeclareButton } from "./declare-button";
import { actionText } from "./words";

/** For a player in a fight: their action, and until initiative the way to declare or change it. */
export function DeclaredAction({ subject: { id, character } }: { subject: Subject }): ReactNode {
  const { combat } = useTable().view;
  const { action, surprised, stopped } = combat?.fighters[id] ?? {};
  const isOpen = combat?.stage === "declare" && id in combat.fighters && !surprised;
  if (stopped || character.casting || character.activity === "dead" || !(action || isOpen)) return null;
  return (
    <div className="flex min-h-10 items-center justify-between gap-2 text-sm">
      <p className="wrap-anywhere text-ink-2">
        {action ? (
          <>
            Declared: <b className="font-semibold text-ink">{actionText(action)}</b>
          </>
        ) : (
          "No action declared."
        )}
      </p>
      {isOpen && (
        <DeclareButton variant="quiet" className="-mr-3 shrink-0 text-ink!" characters={[id]}>
          {action ? "Change" : "Choose an action"}
        </DeclareButton>
      )}
    </div>
  );
}
