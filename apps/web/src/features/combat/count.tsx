import { clsx } from "clsx";
import { Hourglass, Lock, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { isOut, type Stop } from "./order";

/** A stop's count in a ring, or a sign of why it has none. */
export function Count({ stop, lit }: { stop: Stop; lit: boolean }): ReactNode {
  const { count, standing } = stop;
  const past = isOut(stop) || standing === "done" || standing === "interrupted";
  const Icon = standing === "dead" ? Skull : standing === "out" ? Lock : Hourglass;
  return (
    <span
      className={clsx(
        "grid size-7 shrink-0 place-items-center rounded-full font-semibold transition-colors",
        lit ? "bg-lamp text-on-lamp ring-4 ring-glow" : past ? "bg-raised text-ink-3" : "border border-edge",
      )}
    >
      {count ?? <Icon aria-hidden="true" className="size-3.5" />}
    </span>
  );
}
