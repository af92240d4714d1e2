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

function spinesOf({ slots, spells, blanks }: RackLevel): Spine[] {
  return Array.from({ length: Math.max(slots, spells.length + blanks) }, (_, place) => {
    if (place < spells.length) return "prepared";
    return place < spells.length + blanks ? "blank" : "empty";
  });
}

export function Rack({ widget: { levels }, layout }: WidgetProps<"rack">): ReactNode {
  const drawn = Object.values(levels).flatMap(spinesOf);
  return (
    <div className={clsx("col-span-full text-ink-3 text-xs", layout === "rows" && "mt-2.5")}>
      <p aria-hidden="true" className="mb-1.5 flex gap-2.5 in-data-brief:hidden">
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
      <div className="flex flex-wrap gap-x-3 gap-y-1.5 in-data-brief:gap-x-1.5">
        {Object.entries(levels).map(([number, level]) => {
          const mark = levelText(Number(number));
          const words = `${mark} level, ${level.spells.length + level.blanks} of ${level.slots}: ${level.holds}`;
          return (
            <div key={mark} role="img" aria-label={words} title={words} className="text-center">
              <div
                className={clsx(
                  "mb-0.5 flex items-end justify-center gap-0.75 border-edge border-b pb-0.75 in-data-brief:gap-0.5",
                  layout === "rows" ? "h-11 in-data-brief:h-5" : "h-7",
                )}
              >
                {[...spinesOf(level).entries()].map(([place, spine]) => (
                  <span
                    key={place}
                    className={clsx(
                      "w-2.5 rounded-xs in-data-brief:w-1.25",
                      SPINES[spine],
                      spine === "prepared" && BANDS,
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
