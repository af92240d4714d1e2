import { MINUTE, spanText, timeText } from "@dweomer/events/clock";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Select } from "../../ui/input";
import { STEP_MINUTES } from "./watches";

/** Each half hour from `first` to `last`, in minutes. */
export function halfHours(first: number, last: number): number[] {
  return Array.from(
    { length: Math.floor((last - first) / STEP_MINUTES) + 1 },
    (_, step) => first + step * STEP_MINUTES,
  );
}

/** Chooses how many minutes from now the camp is ambushed, if at all. */
export function AmbushSelect(props: { value?: number; onChange(minutes?: number): void }): ReactNode {
  const { clock } = useTable().view;
  return (
    <Select
      label="Ambush"
      value={props.value ?? ""}
      onChange={({ target }) => props.onChange(Number(target.value) || undefined)}
    >
      <option value="">None</option>
      {halfHours(STEP_MINUTES, 20 * 60).map((minutes) => (
        <option key={minutes} value={minutes}>
          {timeText(clock + minutes * MINUTE)}, after {spanText(minutes * MINUTE)}
        </option>
      ))}
    </Select>
  );
}
