import type { LaterAction, ToldLine } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import { clsx } from "clsx";
import { Check, Dices, type LucideIcon, PenLine, Redo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { authorOf, everySeat, nameOf } from "../../client/authors";
import { useTable } from "../../client/context";
import { Prose, proseText } from "../../ui/prose";
import { Sentence } from "../lines/sentence";
import { PartHeading } from "./what-changes";

export type Action = Omit<LaterAction, "fate"> & { fate: LaterAction["fate"] | "struck" | "restored" };

const FATES: Record<Action["fate"], { icon: LucideIcon; word: string; goes?: true }> = {
  kept: { icon: Check, word: "Kept" },
  changed: { icon: PenLine, word: "Changed" },
  dropped: { icon: X, word: "Dropped", goes: true },
  unsure: { icon: Dices, word: "Depends on a roll" },
  struck: { icon: X, word: "Struck", goes: true },
  restored: { icon: Redo2, word: "Restored" },
};

export function actionsText(count: number): string {
  return `${count.toLocaleString()} ${count === 1 ? "action" : "actions"}`;
}

function Becomes({ line, becomes }: { line: ToldLine; becomes: LaterAction["becomes"] }): ReactNode {
  if (!becomes || (!becomes.partial && proseText(becomes.prose) === proseText(line.prose))) return null;
  return (
    <p className="text-ink-2 text-xs">
      {becomes.prose.length > 0 && "Now: "}
      <Prose prose={becomes.prose} /> {becomes.partial && "How it ends depends on a roll."}
    </p>
  );
}

export function RuleChanged(): ReactNode {
  return (
    <p className="font-semibold text-lamp text-xs">
      A rule has changed in Dweomer since this was played, so it comes out differently.
    </p>
  );
}

/** Whose actions stay and whose go. */
export function Actions({ title, aside, actions }: { title: string; aside?: string; actions: Action[] }): ReactNode {
  const { view, viewer } = useTable();
  if (actions.length === 0) return null;
  return (
    <section aria-label={title} className="mt-5">
      <PartHeading aside={aside}>{title}</PartHeading>
      <ul>
        {actions.map(({ line, fate, why, becomes, ruleChanged }) => {
          const { icon: Icon, word, goes } = FATES[fate];
          return (
            <li
              key={line.seq}
              className="grid grid-cols-[1fr_auto] gap-x-3 border-t py-2 sm:grid-cols-[5.5rem_1fr_auto]"
            >
              <span
                className={clsx(
                  "flex gap-1.5 pt-0.5 text-sm",
                  goes ? "font-semibold text-hp" : fate === "changed" ? "font-semibold text-ink" : "text-ink-2",
                )}
              >
                <Icon className="mt-0.75 size-3.5 shrink-0" /> {word}
              </span>
              <div className="min-w-0 max-sm:order-last max-sm:col-span-2">
                <Sentence line={{ ...line, undone: Boolean(goes), dropped: undefined }} />
                {why && <p className="text-ink-2 text-xs">{why}</p>}
                <Becomes line={line} becomes={becomes} />
                {ruleChanged && <RuleChanged />}
              </div>
              <span className="max-w-24 truncate pt-0.5 text-ink-3 text-sm">
                {line.by === authorOf(viewer) ? "You" : capitalised(nameOf(line.by, everySeat(view)))}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** An action that an earlier correction dropped is listed only if this one may bring it back. */
function actionOf(later: LaterAction): Action {
  const returns = later.line.dropped && (later.fate === "kept" || later.fate === "changed");
  return returns ? { ...later, fate: "restored" } : later;
}

/** What an amendment does to each action since its line. */
export function LaterActions({ later = [] }: { later?: LaterAction[] }): ReactNode {
  const actions = later.map(actionOf);
  const tally = (["kept", "changed", "restored", "dropped", "unsure"] as const).flatMap((fate) => {
    const { length } = actions.filter((action) => action.fate === fate);
    return length > 0 ? `${length} ${fate === "unsure" ? "left to a roll" : fate}` : [];
  });
  return <Actions title={`The ${actionsText(actions.length)} since`} aside={tally.join(", ")} actions={actions} />;
}

/** The label of an amendment's button, which owns up to what it does to later actions. */
export function verdictText(verb: string, object: string, later: LaterAction[] = []): string {
  const { length } = later.filter(({ fate }) => fate === "dropped");
  return length > 0 ? `${verb} and drop ${actionsText(length)}` : `${verb} ${object}`;
}
