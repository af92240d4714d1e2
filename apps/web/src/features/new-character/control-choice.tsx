import type { Visibility } from "@dweomer/events";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Select } from "../../ui/input";
import type { Control } from "./plan";

const SIGHTS: Record<Visibility, string> = {
  open: "Everything",
  masked: "Only the name",
  hidden: "Nothing",
};

/** No seat's id has a colon in it. */
const CLAIMABLE = ":claimable";

/** The DM says who plays a new character, and what the party sees of it. */
export function ControlChoice({
  control,
  onChange,
}: {
  control: Control;
  onChange(control: Control): void;
}): ReactNode {
  const { seats } = useTable().view;
  const played = Boolean(control.owner || control.claimable);
  function hand(to: string): void {
    if (!to) onChange({});
    else onChange(to === CLAIMABLE ? { claimable: true, visibility: "open" } : { owner: to });
  }
  return (
    <div className="grid grid-cols-2 gap-3">
      <Select
        label="Played by"
        value={control.claimable ? CLAIMABLE : (control.owner ?? "")}
        onChange={({ target }) => hand(target.value)}
      >
        <option value="">The DM</option>
        <option value={CLAIMABLE}>Whoever claims it</option>
        {Object.entries(seats).map(([seat, { name }]) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
      </Select>
      <Select
        label="The party sees"
        value={control.visibility ?? (played ? "open" : "masked")}
        onChange={({ target }) => onChange({ ...control, visibility: target.value as Visibility })}
      >
        {Object.entries(SIGHTS).map(([visibility, label]) => (
          <option key={visibility} value={visibility}>
            {label}
          </option>
        ))}
      </Select>
    </div>
  );
}
