import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../../ui/button";
import { keptInView } from "../../ui/into-view";
import { Count } from "../combat/count";
import { useSelected } from "../members/selection";
import type { Column } from "./columns";
import { Declared } from "./declared";
import { Figures } from "./figures";
import { Health } from "./health";
import { armourClassOf, isAlive, type Row } from "./row";
import { RowEffects } from "./row-effects";
import type { Aim } from "./targets";
import { Who } from "./who";

const DamageBox = dynamic(async () => (await import("./damage-box")).DamageBox, { loading: () => null });
const OpenRow = dynamic(async () => (await import("./open-row")).OpenRow, { loading: () => null });

/** With no room for columns, the first line has the name and the hit points, and the rest flow under it. */
const STACKED: Record<Column, string> = {
  count: "",
  who: "flex-1",
  armour: "hidden",
  health: "w-19 has-[ul]:order-1 has-[ul]:basis-full",
  damage: "w-14",
  figures: "order-2 basis-full",
  declared: "order-1 grow basis-1/2 has-[p]:basis-full",
  effects: "order-2",
  more: "-mx-2",
};

interface FightRowProps {
  row: Row;
  columns: Column[];
  aims: Aim[];
  /** It is the row whose moment it is. */
  due: boolean;
  /** A released spell waits to be dealt, and holds up those who are next. */
  dealing: boolean;
  /** The reader is the DM, at the live table. */
  runsIt: boolean;
}

export function FightRow({ row, columns, aims, due, dealing, runsIt }: FightRowProps): ReactNode {
  const heading = useId();
  const [unfolded, setUnfolded] = useState(false);
  const selected = useSelected().some((id) => row.ids.includes(id));
  const lit = dealing ? due : row.standing === "now";
  const cells: Record<Column, ReactNode> = {
    count: <Count stop={row} lit={lit} />,
    who: <Who {...{ row, heading, lit, runsIt }} selectable={runsIt && (dealing || row.fighters.length > 1)} />,
    armour: armourClassOf(row) !== undefined && (
      <p className="font-semibold text-lg">
        <span className="sr-only">AC </span>
        {armourClassOf(row)}
      </p>
    ),
    health: <Health {...{ row, runsIt }} />,
    damage: row.fighters.some(isAlive) && <DamageBox row={row} />,
    figures: <Figures {...{ row, runsIt }} />,
    declared: <Declared {...{ row, runsIt }} lit={lit} />,
    effects: <RowEffects {...{ row, aims, runsIt }} />,
    more: (
      <Button
        variant="quiet"
        aria-label={`More about ${row.name}`}
        aria-expanded={unfolded}
        className="px-1! in-columns:pointer-coarse:-mx-2.5"
        onClick={() => setUnfolded(!unfolded)}
      >
        <ChevronDown className={clsx("transition-transform", unfolded && "rotate-180")} />
      </Button>
    ),
  };
  return (
    <li
      ref={due ? keptInView : undefined}
      aria-label={[row.count, row.name, row.standing].join(" ").trim()}
      aria-current={lit && "step"}
      className="scroll-my-2"
    >
      <article
        aria-labelledby={heading}
        className={clsx(
          "rounded-lg border px-2.5 transition-colors",
          row.hidden && "border-dashed",
          lit ? "bg-lit" : row.lead.side === "party" && "bg-surface",
          due ? "border-lamp shadow-glow" : selected ? "border-ink" : row.hidden && "border-unseen",
        )}
      >
        <div className="relative flex min-h-12.5 in-data-brief:min-h-11 flex-wrap items-center gap-x-2.5 gap-y-1 py-1 in-columns:grid in-columns:grid-cols-(--columns) in-columns:py-0.5">
          {columns.map((column) => (
            <div
              key={column}
              className={clsx(
                "min-w-0 empty:hidden in-columns:order-none! in-columns:mx-0 in-columns:block! in-columns:w-auto",
                STACKED[column],
                column === "figures" && runsIt && !due && "hidden",
                column === "figures" && "in-columns:px-1.5",
              )}
            >
              {cells[column]}
            </div>
          ))}
        </div>
        {runsIt && (due || unfolded) && <OpenRow {...{ row, due, unfolded }} />}
      </article>
    </li>
  );
}
