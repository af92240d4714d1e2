import type { CombatView } from "@dweomer/events";
import dynamic from "next/dynamic";
import { type CSSProperties, type ReactNode, useEffect } from "react";
import { useTable } from "../../client/context";
import { dealingIn } from "../combat/fight";
import { select, useSelected } from "../members/selection";
import { Bystanders } from "./bystanders";
import { columnsOf, headingOf, templateOf } from "./columns";
import { FightRow } from "./fight-row";
import { useKeptFocus } from "./kept-focus";
import { dueRow, rowsOf } from "./row";
import { aimsOf } from "./targets";

const RoundControls = dynamic(async () => (await import("./round-controls")).RoundControls, { loading: () => null });
const UnreadTimes = dynamic(async () => (await import("./unread-times")).UnreadTimes, { loading: () => null });

function roundText({ stage, sides, highestFirst, fighters }: CombatView): string {
  const caught = Object.values(fighters).find(({ surprised }) => surprised)?.side;
  if (caught) return `The ${caught === "party" ? "party" : "enemy"} is surprised, and loses this round.`;
  if (stage === "declare") return "Everyone declares, and then initiative is rolled.";
  const order = `The ${highestFirst ? "highest" : "lowest"} count goes first.`;
  return sides?.party && sides.foes ? `The party rolled ${sides.party} and the enemy ${sides.foes}. ${order}` : order;
}

/** One row for each fighter or group of monsters, in the order of the round. The DM runs the fight from it. */
export function Fight({ combat }: { combat: CombatView }): ReactNode {
  const { view, viewer, live } = useTable();
  const runsIt = live && viewer.role === "dm";
  const rows = rowsOf(combat, view.characters);
  const caster = dealingIn(view)?.caster;
  const dealing = rows.find(({ lead }) => lead.id === caster);
  const due = dealing ?? dueRow(rows);
  const aims = aimsOf(view.characters, runsIt ? dealing?.lead.id : undefined, useSelected());
  const columns = columnsOf(rows, combat, runsIt, viewer.role === "spectator");
  useEffect(() => () => select([]), []);
  return (
    <section
      ref={useKeptFocus()}
      aria-label="Combat"
      data-fight={live || undefined}
      className="@container/fight flex min-h-0 flex-1 flex-col in-data-fitted:min-w-216 in-data-fitted:in-data-brief:min-w-184"
    >
      <div className="flex min-h-12 shrink-0 flex-wrap items-center gap-x-1 in-columns:gap-x-3 px-3 py-1.5 lg:px-4">
        <h2 className="font-medium font-serif text-xl">Round {combat.round}</h2>
        <p className="hidden min-w-0 flex-1 truncate text-ink-2 text-sm in-columns:block">{roundText(combat)}</p>
        {runsIt && <RoundControls combat={combat} main={!due} dealing={Boolean(dealing)} />}
      </div>
      {runsIt && <UnreadTimes />}
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a spectator's rows hold no controls, and must scroll by keyboard
        tabIndex={0}
        style={{ "--columns": templateOf(columns) } as CSSProperties}
        className="relative flex-1 overflow-y-auto px-3 pb-2 -outline-offset-2 lg:px-4"
      >
        <div
          aria-hidden="true"
          className="hidden grid-cols-(--columns) gap-x-2.5 whitespace-nowrap px-2.75 pb-1 text-ink-3 text-xs in-columns:grid in-data-fitted:hidden!"
        >
          {columns.map((column) => (
            <span key={column} className={column === "figures" ? "px-1.5" : undefined}>
              {headingOf(column)}
            </span>
          ))}
        </div>
        <ol aria-label="Order" className="flex flex-col gap-1.25">
          {rows.map((row) => (
            <FightRow
              key={row.fighters[0]?.id}
              {...{ row, columns, aims, runsIt }}
              due={row === due}
              dealing={Boolean(dealing)}
            />
          ))}
        </ol>
        {viewer.role !== "spectator" && <Bystanders combat={combat} />}
      </div>
    </section>
  );
}
