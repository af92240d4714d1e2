import type { View } from "@dweomer/events";
import { listed } from "@dweomer/events/words";
import { is } from "@dweomer/rules/engine/statechart/activity";
import { clsx } from "clsx";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { outcomeText, stageOf } from "../cards/activity";
import { spellText } from "../casting/casting";
import { SmallTrack, type Stage } from "../casting/phase-track";
import { isOut } from "../combat/order";
import { hindranceOf } from "./hindrance";
import type { Row } from "./row";

const DeclareButtons = dynamic(async () => (await import("./declare-buttons")).DeclareButtons, { loading: () => null });

interface Doing {
  title: string;
  detail?: string;
  /** Set for a spell. */
  stage?: Stage;
  /** It has gone wrong, or is barred. */
  ill?: boolean;
}

/** "At Vashtor and 3 more" */
function aimText(targets: string[] = [], characters: View["characters"]): string | undefined {
  const names = targets.flatMap((id) => characters[id]?.name ?? []);
  if (names.length === 0) return undefined;
  return `At ${names.length > 2 ? `${names[0]} and ${names.length - 1} more` : listed(names)}`;
}

function doingOf(row: Row, characters: View["characters"]): Doing | undefined {
  const { character, acted, action } = row.lead;
  const whole = "hp" in character ? character : undefined;
  if (row.standing === "dead") return { title: "Dead" };
  const hindrance = hindranceOf(row.lead);
  const stopper = characters[Object.values(whole?.effects ?? {}).find(({ stops }) => stops)?.by ?? ""];
  const why = stopper && row.lead.stopped ? `${hindrance}, from ${stopper.name}` : hindrance;
  if (hindrance || isOut(row)) return { title: "Cannot act", detail: why, ill: true };
  if (is(character, "casting")) {
    const casting = whole?.casting;
    return {
      title: casting ? spellText(casting) : "A spell",
      detail: casting?.dueRound
        ? `Goes off as round ${casting.dueRound} ends`
        : casting?.push
          ? "Pushing"
          : aimText(casting?.targets, characters),
      stage: is(character, "focused") ? "focused" : "activated",
    };
  }
  if (acted === "released" || acted === "interrupted") {
    const last = whole?.lastCast;
    const stage = last ? stageOf(last) : acted;
    const ill = stage !== "released";
    return { title: last?.spell ?? "A spell", detail: ill && last ? outcomeText(last) : undefined, stage, ill };
  }
  return action && { title: action.name, detail: action.speed === undefined ? undefined : `Speed ${action.speed}` };
}

/** What a row is doing this round: a spell with its phases, another action, or why it can do nothing. */
export function Declared({ row, lit, runsIt }: { row: Row; lit: boolean; runsIt: boolean }): ReactNode {
  const { combat, characters } = useTable().view;
  const doing = doingOf(row, characters);
  const mayDeclare = runsIt && combat?.stage === "declare" && !doing?.stage && !doing?.ill && !isOut(row);
  if (!doing && !mayDeclare) return null;
  return (
    <div className="flex items-center gap-2">
      {doing && (
        <p className="flex min-w-0 grow items-baseline gap-x-2 in-columns:block">
          <span
            title={doing.title}
            className={clsx(
              "block max-w-2/3 shrink-0 truncate pr-1 font-medium font-serif text-prose leading-5.5 in-columns:max-w-none",
              doing.stage && "italic",
              (isOut(row) || row.standing === "done") && "text-ink-2",
            )}
          >
            {doing.title}
          </span>{" "}
          <span
            title={doing.detail}
            className={clsx("block truncate text-xs leading-4", doing.ill ? "text-hp" : "text-ink-3")}
          >
            {doing.detail}
          </span>
        </p>
      )}
      {doing?.stage && <SmallTrack stage={doing.stage} lit={lit} />}
      {mayDeclare && <DeclareButtons row={row} />}
    </div>
  );
}
