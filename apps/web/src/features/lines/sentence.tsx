import type { ToldLine } from "@dweomer/events";
import { placeOf } from "@dweomer/events/timeline";
import { capitalised } from "@dweomer/events/words";
import { clsx } from "clsx";
import { Dices, EyeOff, Flag, Gavel, Lock, type LucideIcon, PenLine, Redo2, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { authorOf, everySeat, nameOf } from "../../client/authors";
import { useTable } from "../../client/context";
import { Prose, proseText } from "../../ui/prose";

function Mark({
  icon: Icon,
  className,
  children,
}: {
  icon: LucideIcon;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={clsx("inline-flex gap-1.5", className)}>
      <Icon className="mt-0.5 size-3.5 shrink-0" /> {children}
    </span>
  );
}

function leadOf({ rewind, disputes }: ToldLine): LucideIcon | undefined {
  if (rewind === "correction") return PenLine;
  if (rewind) return rewind.startsWith("redo") ? Redo2 : Undo2;
  return disputes ? Flag : undefined;
}

/** A line's words, with a mark for anything unusual about it. */
export function Sentence({ line }: { line: ToldLine }): ReactNode {
  const { view, viewer, live } = useTable();
  const struck = line.undone || line.dropped !== undefined;
  const Lead = leadOf(line);
  const Words = struck ? "s" : "span";
  const disputed = live && !struck && view.disputes?.find(({ entry }) => entry === placeOf(line));
  return (
    <>
      <Words
        className={clsx(
          "wrap-anywhere block",
          line.kind === "chat" ? "border-edge border-l-2 pl-2.5" : "font-serif text-prose",
          struck ? "text-ink-3 *:font-normal *:text-ink-3" : "text-ink-2",
        )}
      >
        {line.kind === "chat" && (
          <b className="font-semibold text-ink">{capitalised(nameOf(line.by, everySeat(view)))}: </b>
        )}
        {Lead && <Lead className="mr-1.5 inline size-4 align-[-2px] text-ink-3" />}
        {line.ruling && (
          <Gavel role="img" aria-label="A ruling" className="mr-1.5 inline size-4 align-[-2px] text-ink-3" />
        )}
        <Prose prose={line.prose} />
        {Boolean(line.rolls?.length) && (
          <Dices role="img" aria-label="Dice were rolled" className="ml-1.5 inline size-3.5 align-[-1px] text-ink-3" />
        )}
        {line.unseen === "part" && (
          <EyeOff
            role="img"
            aria-label="Partly unseen by the party"
            className="ml-1.5 inline size-3.5 align-[-1px] text-unseen"
          />
        )}
      </Words>
      <span className="mt-0.5 flex flex-wrap gap-x-3 text-ink-3 text-xs empty:hidden">
        {line.undone && <span className="sr-only">Struck</span>}
        {line.dropped && (
          <Mark icon={X}>{line.corrected?.how === "strike" ? "Struck by the DM" : `Dropped: ${line.dropped}`}</Mark>
        )}
        {line.corrected && !line.dropped && (
          <Mark icon={PenLine}>
            Corrected by the DM{line.corrected.how !== "command" && `: ${line.corrected.note}`}
          </Mark>
        )}
        {line.changedFrom && (
          <Mark icon={PenLine}>Changed by a correction. It read: {proseText(line.changedFrom)}</Mark>
        )}
        {disputed && (
          <Mark icon={Flag} className="font-semibold text-lamp">
            Disputed by {nameOf(disputed.by, everySeat(view))}
          </Mark>
        )}
        {line.to && (
          <Mark icon={Lock} className="pl-3 text-unseen">
            Whispered to {line.to === authorOf(viewer) ? "you" : nameOf(line.to, everySeat(view))}
          </Mark>
        )}
        {line.unseen === "all" && !line.to && (
          <Mark icon={EyeOff} className="text-unseen">
            Unseen by the party
          </Mark>
        )}
      </span>
    </>
  );
}
