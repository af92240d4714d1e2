import type { RackLevel } from "@dweomer/events";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { levelText } from "../members/casters";
import type { WidgetProps } from "./widget-props";

/** Told apart by shape: a solid spine, a hollow one and a stub. */
const SPINES = {
  prepared: "h-full bg-slot",
  blank: "h-full border border-mana",
  empty: "h-1 bg-edge",
};
type Spine = keyof typeof SPINES;

const BANDS =
  "relative before:absolute before:inset-x-0 before:top-1.5 before:h-1 before:border-ground before:border-y";

const HEIGHTS = { rows: "h-11 in-data-brief:h-5", tiles: "h-7", cell: "h-4.5" };

function spinesOf({ slots, spells, blanks }: RackLevel): Spine[] {
  return Array.from({ length: Math.max(slots, spells.length + blanks) }, (_, place) => {
    if (place < spells.length) return "prepared";
    return place < spells.length + blanks ? "blank" : "empty";
  });
}

export function Rack({ widget: { levels }, layout }: WidgetProps<"rack">): ReactNode {
  const drawn = Object.values(levels).flatMap(spinesOf);
  const small = layout === "cell";
  // A cell has room only for what is still held.
  const shown = (level: RackLevel): Spine[] => spinesOf(level).filter((spine) => !small || spine !== "empty");
  const isBare = drawn.every((spine) => spine === "empty");
  if (drawn.length === 0) return null;
  if (small && isBare) return <p className="text-ink-3 text-xs">Nothing prepared</p>;
  return (
    <div
      className={clsx(
        "col-span-full text-ink-3 text-xs",
        layout === "rows" && "mt-2.5",
        small && "not-first:mt-1 leading-none",
      )}
    >
      <p aria-hidden="true" hidden={small} className="mb-1.5 flex gap-2.5 in-data-brief:hidden">
        <span className="grow">Slots</span>
        {Object.entries(SPINES).map(
          ([spine, look]) =>
            drawn.some((each) => each === spine) && (
              <span key={spine} className="flex items-center gap-1">
                <span className="flex h-2.75 items-end">
                  <span className={clsx("w-1.75 rounded-xs", look)} />
                </span>
                {spine}
              </span>
            ),
        )}
      </p>
      <div className={clsx("flex flex-wrap gap-y-1.5 in-data-brief:gap-x-1.5", small ? "gap-x-1.5" : "gap-x-3")}>
        {Object.entries(levels)
          .filter(([, level]) => shown(level).length > 0)
          .map(([number, level]) => {
            const mark = levelText(Number(number));
            const words = `${mark} level, ${level.spells.length + level.blanks} of ${level.slots}: ${level.holds}`;
            return (
              <div key={mark} role="img" aria-label={words} title={words} className="text-center">
                <div
                  className={clsx(
                    "mb-0.5 flex items-end justify-center border-edge border-b pb-0.75 in-data-brief:gap-0.5",
                    isBare ? "h-2" : HEIGHTS[layout],
                    small ? "gap-0.5" : "gap-0.75",
                  )}
                >
                  {[...shown(level).entries()].map(([place, spine]) => (
                    <span
                      key={place}
                      className={clsx(
                        "rounded-xs",
                        small ? "w-1.25" : "w-2.5 in-data-brief:w-1.25",
                        SPINES[spine],
                        spine === "prepared" && !small && BANDS,
                      )}
                    />
                  ))}
                </div>
                {mark}
              </div>
            );
          })}
      </div>
    </div>
  );
}
