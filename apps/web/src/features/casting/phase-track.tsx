import type { CastingView, CastOutcome, Price } from "@dweomer/events";
import { type Burns, burnsText } from "@dweomer/events/outcome";
import { priceText } from "@dweomer/events/price";
import { clsx } from "clsx";
import { Fragment, type ReactNode } from "react";
import { type MarkState, PhaseMark, type PhaseName } from "./phase-mark";

const PHASES: { phase: PhaseName; ahead: string; done: string }[] = [
  { phase: "activate", ahead: "Activate", done: "Activated" },
  { phase: "focus", ahead: "Focus", done: "Focused" },
  { phase: "release", ahead: "Release", done: "Released" },
];

function PhasePrice({ price, burns, paid }: { price: Price; burns?: Burns; paid: boolean }): ReactNode {
  const cost = priceText({ ...price, hp: 0 }, "");
  return (
    <span className="text-ink-2 text-xs leading-tight">
      {cost && `${cost}${paid ? " paid" : ""}`}
      {burns && <span className="block text-hp">{`${cost && " and "}${burnsText(burns)}`}</span>}
    </span>
  );
}

/** A casting under way, with what each phase takes. */
export function PhaseTrack({ casting, focused }: { casting: CastingView; focused: boolean }): ReactNode {
  const reached = focused ? 1 : 0;
  return (
    <ol aria-label="Phases" className="grid grid-cols-3">
      {PHASES.map(({ phase, ahead, done }, place) => {
        const past = place <= reached;
        const current = place === reached;
        return (
          <li key={phase} aria-current={current && "step"} className="relative flex flex-col items-center text-center">
            {place > 0 && (
              <span className="absolute top-[17px] right-[calc(50%+18px)] w-[calc(100%-36px)] border-edge border-t-2 border-dotted">
                <span
                  className={clsx(
                    "-mt-0.5 block h-0.5 origin-left bg-lamp transition-transform duration-(--motion)",
                    !past && "scale-x-0",
                  )}
                />
              </span>
            )}
            <PhaseMark
              phase={phase}
              state={current ? "reached" : past ? "passed" : "ahead"}
              className={clsx(
                "size-9 stroke-[1.5]",
                past ? "text-lamp" : "text-ink-2",
                current && "ring-4 ring-lamp/20",
              )}
            />
            <span className={clsx("mt-1 font-semibold text-sm leading-tight", current && "text-lamp")}>
              {past ? done : ahead}
            </span>
            <PhasePrice
              price={casting.phases[phase]}
              burns={phase === "release" ? casting.burns : undefined}
              paid={past}
            />
          </li>
        );
      })}
    </ol>
  );
}

/** Where a casting stands, or how it ended. */
export type Stage = "idle" | "activated" | "focused" | CastOutcome;

const MARKS: Record<Stage, Record<PhaseName, MarkState>> = {
  idle: { activate: "dormant", focus: "dormant", release: "dormant" },
  activated: { activate: "reached", focus: "ahead", release: "ahead" },
  focused: { activate: "passed", focus: "reached", release: "ahead" },
  released: { activate: "passed", focus: "passed", release: "reached" },
  failed: { activate: "passed", focus: "passed", release: "broken" },
  cancelled: { activate: "passed", focus: "ahead", release: "ahead" },
  interrupted: { activate: "passed", focus: "passed", release: "broken" },
};

function Link({ torn }: { torn: boolean }): ReactNode {
  return (
    <svg
      viewBox={torn ? "0 0 14 22" : "0 0 8 22"}
      aria-hidden="true"
      className={clsx("h-5.5 fill-none stroke-[1.5] stroke-current", torn && "text-hp")}
    >
      <path d={torn ? "M0 11h4M7 3 4 10l2 2-3 7M12 3l-3 7 2 2-3 7M10 11h4" : "M0 11h8"} />
    </svg>
  );
}

/** The track without its words. */
export function SmallTrack({ stage, lit }: { stage: Stage; lit?: boolean }): ReactNode {
  return (
    <span
      className={clsx("flex shrink-0 items-center", lit ? "text-lamp" : stage === "idle" ? "text-edge" : "text-ink-2")}
    >
      {PHASES.map(({ phase }, place) => (
        <Fragment key={phase}>
          {place > 0 && <Link torn={phase === "release" && stage === "interrupted"} />}
          <PhaseMark
            phase={phase}
            state={MARKS[stage][phase]}
            className={clsx("size-5.5 stroke-2", MARKS[stage][phase] === "broken" && "text-hp")}
          />
        </Fragment>
      ))}
    </span>
  );
}
