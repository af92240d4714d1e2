import { isStopped } from "@dweomer/rules/engine/state/stopped";
import { clsx } from "clsx";
import { Crosshair } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { Member } from "../members/members";
import type { Outcome } from "./outcome";

interface TileProps {
  member: Member;
  chosen: boolean;
  /** Absent where there is no save to make. */
  saved?: boolean;
  /** Its save has been rolled or ruled on, so an empty box is a failure. */
  settled: boolean;
  /** "none" where the rules change nothing for it, and absent until they have been asked. */
  outcome?: Outcome | "none";
  onChoose(chosen: boolean): void;
  onSave(saved: boolean): void;
}

function OutcomeText({
  member,
  outcome,
  saved,
}: Pick<TileProps, "member" | "saved"> & { outcome: Outcome | "none" }): ReactNode {
  if (outcome === "none" || outcome.loss === 0) {
    if (saved) return "Not affected";
    return (outcome === "none" ? isStopped(member) : outcome.stopped) ? "Cannot act" : "Targeted";
  }
  const { loss, left, fate } = outcome;
  return (
    <>
      {loss > 0 ? "Takes" : "Heals"} <b className="text-ink">{Math.abs(loss)}</b>
      {fate ? (
        <>
          {" "}
          and <span className={loss > 0 ? "text-hp" : undefined}>{fate}</span>
        </>
      ) : (
        `, has ${left}`
      )}
    </>
  );
}

/** One tap on the name makes a target. One on the box makes a target who saves. */
export function TargetTile({ member, chosen, saved, settled, outcome, onChoose, onSave }: TileProps): ReactNode {
  const { name, hp, profile } = member;
  const note = useId();
  const wanted = profile?.save === undefined ? "Saves" : `On ${profile.save}`;
  return (
    <li
      className={clsx(
        "flex min-w-0 rounded-md border transition-colors",
        chosen ? "border-ink bg-raised" : "border-edge",
      )}
    >
      <div className="relative min-h-12 min-w-0 grow content-center py-1 pl-2.5">
        <button
          type="button"
          aria-label={`Target ${name}`}
          aria-pressed={chosen}
          aria-describedby={note}
          className={clsx(
            "flex max-w-full items-center gap-1.5 font-serif text-prose leading-tight after:absolute after:inset-0",
            !chosen && "text-ink-2",
          )}
          onClick={() => onChoose(!chosen)}
        >
          <span className="truncate">{name}</span>
          {chosen && <Crosshair aria-hidden="true" className="size-3.5 shrink-0" />}
        </button>
        <p id={note} className={clsx("truncate text-xs", chosen ? "text-ink-2" : "text-ink-3")}>
          {chosen && outcome ? <OutcomeText {...{ member, outcome, saved }} /> : `${hp.now} of ${hp.max}`}
        </p>
      </div>
      {saved !== undefined && (
        <label className="flex w-14 shrink-0 cursor-pointer flex-col items-center justify-center gap-0.5 border-l text-ink-3 text-xs has-checked:font-semibold has-checked:text-ink">
          <input
            type="checkbox"
            aria-label={`${name} saves`}
            className="size-4.5 accent-ink"
            checked={saved}
            onChange={({ target }) => onSave(target.checked)}
          />
          {saved ? "Saved" : settled ? "Failed" : wanted}
        </label>
      )}
    </li>
  );
}
