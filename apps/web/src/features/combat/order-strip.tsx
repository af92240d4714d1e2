import type { CombatView } from "@dweomer/events";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Count } from "./count";
import { dealingIn } from "./fight";
import { isOut, stopsOf } from "./order";

/** The order of the round on a player's phone. It reads down two columns, with one line for each name however long. */
export function OrderStrip({ combat }: { combat: CombatView }): ReactNode {
  const { view } = useTable();
  const dealing = dealingIn(view);
  if (combat.stage !== "act") return null;
  return (
    <ol aria-label="Order" className="columns-2 gap-4 border-b py-2">
      {stopsOf(combat, view.characters)
        .filter(({ standing }) => standing !== "dead")
        .map((stop) => {
          const now = dealing ? stop.ids.includes(dealing.caster) : stop.standing === "now";
          return (
            <li
              key={stop.ids[0]}
              aria-current={now && "step"}
              className="flex h-9 break-inside-avoid items-center gap-2"
            >
              <Count stop={stop} lit={now} />{" "}
              <span
                className={clsx(
                  "truncate font-serif text-prose",
                  now ? "font-bold text-lamp" : "font-medium",
                  (isOut(stop) || stop.standing === "done") && "text-ink-3",
                )}
              >
                {stop.name}
              </span>{" "}
              <span className={clsx("text-xs", now ? "text-lamp" : "text-ink-3")}>
                {now ? "now" : stop.standing === "now" ? "next" : stop.standing}
              </span>
            </li>
          );
        })}
    </ol>
  );
}
