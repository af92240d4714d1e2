import type { WholeCharacter } from "@dweomer/events";
import { is } from "@dweomer/rules/engine/statechart/activity";
import { clsx } from "clsx";
import { EyeOff, VenetianMask, WifiOff } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useTable } from "../../client/context";
import { intoView } from "../../ui/into-view";
import { CastingPanel } from "../casting/casting";
import { Effects } from "../effects/effects";
import { KitSummary } from "../kit/kit-summary";
import { type Subject, usePowers } from "../members/subject";
import { Classes, Pools, Purse } from "../pools/pools";
import { ActivityLine, WayOut } from "./activity";
import { CardTools, CastButton, RevealButton, SleepTool } from "./card-controls";
import { GetReady } from "./get-ready";
import { LONG_NAME } from "./long-name";

const FOOT = "flex min-h-11 items-center justify-between gap-x-1 border-t pt-2";

function Owner({ character: { owner, lentTo, claimable } }: { character: WholeCharacter }): ReactNode {
  const { view, presence, live } = useTable();
  const player = lentTo ?? owner;
  const seat = player && view.seats[player];
  if (!seat) return claimable && <p className="shrink-0 text-ink-3 text-xs">Unclaimed</p>;
  const away = live && !presence.seats.includes(player);
  return (
    <p
      className={clsx(
        "mt-1.5 flex max-w-1/3 shrink-0 items-center self-start gap-1.5 text-xs in-data-brief:max-w-1/2",
        away ? "text-ink-3" : "text-ink-2",
      )}
    >
      {away && <WifiOff aria-hidden="true" className="size-3.5 shrink-0" />}
      {live && !away && (
        <span role="img" aria-label="Connected" className="size-1.75 shrink-0 rounded-full bg-current" />
      )}
      <span className="truncate">
        {[lentTo ? `Lent to ${seat.name}` : seat.name, away && "away"].filter(Boolean).join(", ")}
      </span>
    </p>
  );
}

/** Coins, and the items that no widget lists already. */
function Belongings({ subject }: { subject: Subject }): ReactNode {
  const { casters, items } = subject.character;
  const widgets = Object.values(casters).flatMap((caster) => Object.values(caster.widgets));
  const carried = items.filter(({ id }) => !widgets.some((widget) => widget.kind === "list" && id in widget.rows));
  return (
    <div className="flex justify-between gap-3 empty:hidden in-data-brief:hidden">
      {carried.length > 0 && (
        <p className="wrap-anywhere line-clamp-2 text-ink-3 text-xs">
          Carries {carried.map(({ name }) => name).join(", ")}
        </p>
      )}
      <Purse subject={subject} />
    </div>
  );
}

function WholeBody({ subject }: { subject: Subject }): ReactNode {
  const { character } = subject;
  const { casting, visibility, note } = character;
  const { overrules } = usePowers(character);
  const isCaster = Object.keys(character.casters).length > 0;
  const free = is(character, "free");
  const VisibilityIcon = visibility === "hidden" ? EyeOff : VenetianMask;
  return (
    <>
      <div className="flex items-start justify-between gap-2 in-data-fitted:in-data-brief:hidden">
        <Classes subject={subject} />
        {overrules && (
          <CardTools subject={subject}>
            <SleepTool subject={subject} />
          </CardTools>
        )}
      </div>
      <div className="mt-2 mb-2 flex grow flex-col gap-1.5">
        <Pools subject={subject} layout="rows" />
        <KitSummary character={character} />
        <Belongings subject={subject} />
        {note && <p className="wrap-anywhere whitespace-pre-line font-serif text-ink-2 text-prose italic">{note}</p>}
      </div>
      <div className="mb-1.5 empty:hidden">
        <Effects subject={subject} />
        <GetReady subject={subject} />
      </div>
      {casting ? (
        <CastingPanel subject={subject} casting={casting} />
      ) : (
        ((isCaster && (overrules || character.lastCast)) || !free) && (
          <div className={clsx(FOOT, free && "in-data-fitted:in-data-brief:hidden")}>
            <ActivityLine character={character} />
            <div className="-mr-1.5 ml-auto flex shrink-0 flex-col items-end empty:hidden pointer-fine:[&_button]:min-h-6">
              {overrules && (free ? <CastButton subject={subject} /> : <WayOut subject={subject} />)}
            </div>
          </div>
        )
      )}
      {visibility !== "open" && (
        <div className="mt-2 flex items-center justify-between gap-2 border-t pt-2.5">
          <p className="flex items-center gap-2 font-semibold text-sm text-unseen">
            <VisibilityIcon aria-hidden="true" className="size-4 shrink-0" />
            {visibility === "hidden" ? "Unseen by the party" : "Numbers unseen by the party"}
          </p>
          {overrules && <RevealButton subject={subject} />}
        </div>
      )}
    </>
  );
}

/** A character at the table, with the controls that this viewer may use. */
export function CharacterCard({ subject, lit }: { subject: Subject; lit: boolean }): ReactNode {
  const heading = useId();
  const { live } = useTable();
  const { character } = subject;
  const unseen = character.visibility !== "open";
  return (
    <article
      ref={lit && !live ? intoView : undefined}
      aria-labelledby={heading}
      className={clsx(
        "flex min-w-0 flex-col rounded-lg border px-4 pt-3 pb-2.5 transition-colors in-data-brief:px-3 in-data-brief:pt-2 in-data-brief:pb-0.5",
        unseen && "border-dashed",
        lit ? "border-lamp bg-lit shadow-glow" : unseen ? "border-unseen" : "bg-surface",
      )}
    >
      <div className="flex items-baseline justify-between gap-3">
        <h2
          id={heading}
          className={clsx(
            "wrap-anywhere min-w-0 font-medium font-serif",
            character.name.length > LONG_NAME ? "text-prose leading-tight" : "text-xl",
            character.visibility === "hidden" && "italic",
            character.activity === "dead" && "text-ink-3",
          )}
        >
          {character.name}
        </h2>
        <Owner character={character} />
      </div>
      <WholeBody subject={subject} />
    </article>
  );
}
