import type { CharacterChange } from "@dweomer/events";
import { MINUTE, spanText, timeText } from "@dweomer/events/clock";
import { clsx } from "clsx";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Toggle } from "../../ui/input";
import { Prose } from "../../ui/prose";
import { isCaster } from "../members/casters";
import type { Member } from "../members/members";
import { Recovery } from "../outlook/outlook";
import { WatchFields } from "./watch-fields";
import { nightOf, type Watch } from "./watches";

interface CamperProps {
  member: Member;
  camps: boolean;
  watches: Watch[];
  /** How long the camp runs, to morning or to the ambush. */
  minutes: number;
  change?: CharacterChange;
  onCamps(camps: boolean): void;
  onWatches(watches: Watch[]): void;
}

/** One character's night: whether they camp, their watches and what they cost, and what they get back. */
export function Camper({ member, camps, watches, minutes, change, onCamps, onWatches }: CamperProps): ReactNode {
  const { clock, options } = useTable().view;
  const { fullAfter, lost } = nightOf(watches, Number(options.sleepBreakMinutes));
  // Only a caster loses anything by a broken night.
  const broken = isCaster(member) && lost.at(-1);
  const bars = [
    ...lost.map((span) => ({ ...span, tone: "bg-line" })),
    ...watches.map((span) => ({ ...span, tone: "bg-ink" })),
  ];
  const share = (span: number): string => `${(100 * span) / minutes}%`;
  const routine = change?.after && "hp" in change.after && change.after.routine;

  return (
    <li className="grid items-center gap-x-5 gap-y-1.5 border-b py-2.5 last:border-0 sm:grid-cols-[1fr_19.5rem]">
      <div className="min-w-0">
        <Toggle
          label={member.name}
          className={clsx("font-medium font-serif text-lg", !camps && "text-ink-3")}
          checked={camps}
          onChange={({ target }) => onCamps(target.checked)}
        />
        {camps && (
          <div className="pl-8">
            <Recovery member={member} change={change} />
            {routine && (
              <p className="text-ink-3 text-xs">
                Then ready for <Prose prose={routine} />
              </p>
            )}
          </div>
        )}
      </div>
      {camps && (
        <div className="flex flex-col gap-1.5 max-sm:pl-8">
          <WatchFields member={member} watches={watches} onChange={onWatches} />
          <div aria-hidden="true" className="relative h-1.5 overflow-hidden rounded-full bg-mana/45">
            {bars.map((bar, place) => (
              <span
                key={place}
                className={`absolute inset-y-0 ${bar.tone}`}
                style={{ left: share(bar.from), width: share(bar.minutes) }}
              />
            ))}
          </div>
        </div>
      )}
      {camps && broken && (
        <p className="col-span-full flex gap-1.5 pl-8 text-ink-2 text-xs">
          <TriangleAlert className="mt-0.5 size-3.5 shrink-0 text-hp" />A watch breaks the night after{" "}
          {spanText(broken.minutes * MINUTE)}. A full one would take until {timeText(clock + fullAfter * MINUTE)}.
        </p>
      )}
    </li>
  );
}
