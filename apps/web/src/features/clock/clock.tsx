import { DAWN, DAY, dayOf, HOUR, MINUTE, timeText } from "@dweomer/events/clock";
import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";

const DUSK = 18 * HOUR;

export function Clock({ clock }: { clock: number }): ReactNode {
  const Sky = clock % DAY >= DAWN && clock % DAY < DUSK ? Sun : Moon;
  const seconds = clock % MINUTE;
  return (
    <div
      role="timer"
      aria-label="Game clock"
      className="flex shrink-0 items-center gap-2.5 font-medium font-serif text-xl"
    >
      <Sky className="size-4 opacity-70 max-sm:hidden" />
      <span className="opacity-80">Day {dayOf(clock)}</span>{" "}
      <span>
        {timeText(clock)}
        {seconds > 0 && <span className="text-base opacity-80">:{String(seconds).padStart(2, "0")}</span>}
      </span>
    </div>
  );
}
