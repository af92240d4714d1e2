import type { CombatView } from "@dweomer/events";
import { clsx } from "clsx";
import { Hourglass, Minus } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Unseen } from "../members/name-list";
import { type Standing, type Stop, stopsOf } from "./order";

const RoundControls = dynamic(async () => (await import("./round-controls")).RoundControls, { loading: () => null });

const TONES: Partial<Record<Standing, string>> = { now: "text-lamp", interrupted: "text-hp", declared: "text-mana" };

function Count({ stop: { count, standing }, past }: { stop: Stop; past: boolean }): ReactNode {
  const Icon = standing === "out" ? Minus : Hourglass;
  return (
    <span
      className={clsx(
        "grid shrink-0 place-items-center rounded-full font-semibold transition-colors",
        standing === "now" ? "mx-0.5 size-8 bg-lamp text-on-lamp ring-4 ring-glow" : "size-6.5 text-sm",
        standing !== "now" && (past ? "border bg-raised text-ink-3" : "border border-edge"),
      )}
    >
      {count ?? <Icon aria-hidden="true" className="size-3.5" />}
    </span>
  );
}

/** Keeps the present stop in sight when the order is longer than its box, without moving the page. */
function centre(stop: HTMLElement | null): void {
  const order = stop?.parentElement;
  order?.scrollTo({ top: (stop?.offsetTop ?? 0) - order.clientHeight / 3 });
}

function Entry({ stop, rolled }: { stop: Stop; rolled: boolean }): ReactNode {
  const { name, standing, hidden } = stop;
  const now = standing === "now";
  const past = standing === "done" || standing === "out";
  return (
    <li
      ref={now ? centre : undefined}
      aria-current={now ? "step" : undefined}
      className="flex min-h-10 items-center gap-1.5 after:mx-0.5 after:w-2.5 after:border-line after:border-t last:after:hidden"
    >
      {rolled && <Count stop={stop} past={past} />}{" "}
      <span
        className={clsx(
          "max-w-44 truncate pr-px font-serif",
          now ? "font-bold text-lamp text-lg" : "font-medium text-prose",
          past && "text-ink-3",
          hidden && "italic",
        )}
      >
        {name}
      </span>{" "}
      {hidden && <Unseen />}
      {standing && <span className={clsx("text-xs", TONES[standing] ?? "text-ink-3")}>{standing}</span>}
    </li>
  );
}

/** The round and its order, above the cards. The DM runs the fight from it. */
export function OrderStrip({ combat }: { combat: CombatView }): ReactNode {
  const { view, viewer, live } = useTable();
  const rolled = combat.stage === "act";
  return (
    <section
      aria-label="Combat"
      className="flex shrink-0 flex-wrap items-center gap-x-4 gap-y-1 border-b px-3 py-2 lg:px-5 lg:py-3"
    >
      <h2 className="font-medium font-serif text-xl leading-none max-xl:grow">
        Round {combat.round}{" "}
        {!rolled && <span className="block font-normal font-sans text-ink-3 text-xs">Declaring</span>}
      </h2>
      <ol
        aria-label="Order"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long order must scroll by keyboard
        tabIndex={0}
        className="relative -ml-1 flex max-h-30 min-w-0 flex-1 flex-wrap gap-x-1.5 overflow-y-auto pl-1 max-xl:order-1 max-xl:basis-full"
      >
        {stopsOf(combat, view.characters).map((stop) => (
          <Entry key={stop.ids[0]} stop={stop} rolled={rolled} />
        ))}
      </ol>
      {live && viewer.role === "dm" && <RoundControls combat={combat} />}
    </section>
  );
}
