import { titleOf } from "@dweomer/events/title";
import { clsx } from "clsx";
import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { isOut } from "../combat/order";
import { Unseen } from "../members/name-list";
import { toggleSelected, useSelected } from "../members/selection";
import { armourClassOf, isAlive, type Row, soleSubject } from "./row";

/** The player's name, if the row's character has one who is not connected. */
function useAbsentee(row: Row): string | undefined {
  const { view, presence, live } = useTable();
  const character = soleSubject(row)?.character;
  const seat = character?.lentTo ?? character?.owner;
  return live && seat && !presence.seats.includes(seat) ? view.seats[seat]?.name : undefined;
}

interface WhoProps {
  row: Row;
  /** The id that the name takes. */
  heading: string;
  lit: boolean;
  runsIt: boolean;
  /** A tap on the name selects the whole row. */
  selectable: boolean;
}

export function Who({ row, heading, lit, runsIt, selectable }: WhoProps): ReactNode {
  const { name, fighters, standing, lead } = row;
  const living = fighters.filter(isAlive).map(({ id }) => id);
  const selected = useSelected().filter((id) => living.includes(id)).length;
  const armourClass = armourClassOf(row);
  const absentee = useAbsentee(row);
  const about =
    fighters.length > 1
      ? `${living.length} alive${selected > 0 ? `, ${selected} selected` : ""}`
      : "hp" in lead.character && titleOf(lead.character);
  const state = lit ? "now" : standing !== "now" && standing !== "declared" && !isOut(row) && standing;
  const look = clsx("block max-w-full truncate pr-1 text-left", lead.side === "foes" && "italic");
  return (
    <>
      <div className="flex items-center gap-1">
        <h3
          id={heading}
          title={name}
          className={clsx(
            "min-w-0 font-medium font-serif text-lg leading-6 in-data-fitted:not-in-data-brief:text-xl in-data-fitted:not-in-data-brief:leading-7",
            lit ? "text-lamp" : (isOut(row) || standing === "done") && "text-ink-3",
            standing === "dead" && "line-through",
          )}
        >
          {selectable && living.length > 0 ? (
            <button
              type="button"
              aria-pressed={selected === living.length}
              className={look}
              onClick={() => toggleSelected(living)}
            >
              {name}
            </button>
          ) : (
            <span className={look}>{name}</span>
          )}
        </h3>
        {row.hidden && <Unseen />}
        {runsIt && absentee && (
          <WifiOff role="img" aria-label={`${absentee} is away`} className="size-3.5 shrink-0 text-ink-3" />
        )}
      </div>{" "}
      <p className="flex gap-1 whitespace-nowrap text-ink-3 text-xs leading-4">
        {/* With no column of its own, the armour class takes the place of the class. */}
        {armourClass !== undefined && (
          <span className="in-columns:hidden">
            AC {armourClass}
            {fighters.length > 1 && " ·"}
          </span>
        )}
        {about && (
          <span
            className={clsx(
              "truncate",
              armourClass !== undefined && fighters.length === 1 && "hidden in-columns:block",
            )}
          >
            {about}
          </span>
        )}{" "}
        {about && state && "· "}
        {state && (
          <span className={clsx(lit && "font-semibold text-lamp", state === "interrupted" && "text-hp")}>{state}</span>
        )}
      </p>
    </>
  );
}
