import type { CharacterChange } from "@dweomer/events";
import { MINUTE, spanText, timeText } from "@dweomer/events/clock";
import { clsx } from "clsx";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Member } from "../dm/members";
import { useTable } from "../table/context";
import { CONTROL, Toggle } from "../ui/input";
import { Prose } from "../ui/prose";
import { halfHours } from "./hours";
import { Recovery } from "./outlook";
import { breaksNight, fullAfter, STEP_MINUTES, type Watch } from "./watches";

interface CamperProps {
  member: Member;
  camps: boolean;
  watch?: Watch;
  /** How long the camp runs, to morning or to the ambush. */
  minutes: number;
  change?: CharacterChange;
  onCamps(camps: boolean): void;
  onWatch(watch?: Watch): void;
}

/** One character's night: whether they camp, their watch and its cost, and what they get back. */
export function Camper({ member, camps, watch, minutes, change, onCamps, onWatch }: CamperProps): ReactNode {
  const { clock, options } = useTable().view;
  const breakMinutes = Number(options.sleepBreakMinutes);
  const at = (after: number): string => timeText(clock + after * MINUTE);
  const share = (span: number): string => `${(100 * span) / minutes}%`;
  const broken = watch && breaksNight(watch, breakMinutes);
  const full = fullAfter(watch, breakMinutes);
  const routine = change?.after && "hp" in change.after && change.after.routine;

  return (
    <li className="grid items-center gap-x-5 gap-y-1.5 border-b py-2.5 last:border-0 sm:grid-cols-[1fr_17rem]">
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
          <div className="flex gap-2">
            <select
              aria-label={`${member.name}'s watch`}
              className={CONTROL}
              value={watch?.from ?? ""}
              onChange={({ target: { value } }) =>
                onWatch(value ? { character: member.id, minutes: 120, ...watch, from: Number(value) } : undefined)
              }
            >
              <option value="">No watch</option>
              {halfHours(0, 14 * 60).map((from) => (
                <option key={from} value={from}>
                  From {at(from)}
                </option>
              ))}
            </select>
            {watch && (
              <select
                aria-label={`End of ${member.name}'s watch`}
                className={CONTROL}
                value={watch.minutes}
                onChange={({ target }) => onWatch({ ...watch, minutes: Number(target.value) })}
              >
                {halfHours(STEP_MINUTES, 8 * 60).map((span) => (
                  <option key={span} value={span}>
                    until {at(watch.from + span)}
                  </option>
                ))}
              </select>
            )}
          </div>
          <div aria-hidden="true" className="relative h-1.5 overflow-hidden rounded-full bg-mana/45">
            {broken && <span className="absolute inset-y-0 bg-line" style={{ width: share(watch.from) }} />}
            {watch && (
              <span
                className="absolute inset-y-0 bg-ink"
                style={{ left: share(watch.from), width: share(watch.minutes) }}
              />
            )}
          </div>
        </div>
      )}
      {camps && broken && (
        <p className="col-span-full flex gap-1.5 pl-8 text-ink-2 text-xs">
          <TriangleAlert className="mt-0.5 size-3.5 shrink-0 text-hp" />
          This watch breaks the night after {spanText(watch.from * MINUTE)}. A full one would take until {at(full)}.
        </p>
      )}
    </li>
  );
}
