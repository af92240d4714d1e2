import { MINUTE, timeText } from "@dweomer/events/clock";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { CONTROL } from "../../ui/input";
import type { Member } from "../members/members";
import { halfHours } from "./hours";
import { lastWatchEnds, STEP_MINUTES, type Watch } from "./watches";

const LATEST_MINUTES = 14 * 60;
const USUAL_MINUTES = 120;

interface WatchFieldsProps {
  member: Member;
  watches: Watch[];
  onChange(watches: Watch[]): void;
}

/** When one camper's watches begin and end. Choosing "No watch" takes one away. */
export function WatchFields({ member: { id, name }, watches, onChange }: WatchFieldsProps): ReactNode {
  const { clock } = useTable().view;
  const at = (after: number): string => timeText(clock + after * MINUTE);
  const watchFrom = (from: number): Watch => ({ character: id, from, minutes: USUAL_MINUTES });
  const next = Math.min(lastWatchEnds(watches) + USUAL_MINUTES, LATEST_MINUTES);
  const rows = watches.length > 0 ? watches : [undefined];

  return rows.map((watch, place) => {
    const label = place === 0 ? `${name}'s watch` : `${name}'s watch ${place + 1}`;
    const put = (...replacing: Watch[]): void => onChange(watches.toSpliced(place, 1, ...replacing));
    return (
      <div key={label} className="flex gap-2">
        <select
          aria-label={label}
          className={CONTROL}
          value={watch?.from ?? ""}
          onChange={({ target: { value } }) =>
            value ? put({ ...watchFrom(0), ...watch, from: Number(value) }) : put()
          }
        >
          <option value="">No watch</option>
          {halfHours(0, LATEST_MINUTES).map((from) => (
            <option key={from} value={from}>
              From {at(from)}
            </option>
          ))}
        </select>
        {watch && (
          <>
            <select
              aria-label={`End of ${label}`}
              className={CONTROL}
              value={watch.minutes}
              onChange={({ target }) => put({ ...watch, minutes: Number(target.value) })}
            >
              {halfHours(STEP_MINUTES, 8 * 60).map((span) => (
                <option key={span} value={span}>
                  until {at(watch.from + span)}
                </option>
              ))}
            </select>
            <Button
              variant="quiet"
              aria-label={`Another watch for ${name}`}
              title="Another watch"
              className={place === watches.length - 1 ? "px-2!" : "invisible px-2!"}
              onClick={() => onChange([...watches, watchFrom(next)])}
            >
              <Plus />
            </Button>
          </>
        )}
      </div>
    );
  });
}
