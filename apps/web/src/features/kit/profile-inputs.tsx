import type { Profile } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import type { ReactNode } from "react";
import { Input } from "../../ui/input";
import { NumberInput } from "./number-input";

const INPUTS: Record<keyof Profile, { label: string; min?: number; placeholder?: string }> = {
  className: { label: "Class name", placeholder: "Fighter" },
  level: { label: "Level", min: 0 },
  armourClass: { label: "Armour class", min: -LIMITS.figure },
  save: { label: "Saves on", min: 1 },
  speed: { label: "Speed", min: -LIMITS.figure },
  stats: { label: "Other stats", placeholder: "THAC0, attacks, morale" },
};

interface ProfileInputsProps {
  asked: (keyof Profile)[];
  profile: Profile | undefined;
  onChange(profile: Profile): void;
}

/** Any of them can be left empty. */
export function ProfileInputs({ asked, profile = {}, onChange }: ProfileInputsProps): ReactNode {
  const inputs = asked.map((key) => {
    const { min, ...words } = INPUTS[key];
    const value = profile[key];
    const name = `profile.${key}`;
    return min === undefined ? (
      <Input
        key={key}
        {...{ name, ...words }}
        className={key === "stats" ? "grow-4 basis-56" : "grow-2 basis-32"}
        maxLength={key === "stats" ? LIMITS.statsLength : LIMITS.nameLength}
        defaultValue={value}
        onChange={({ target }) => onChange({ ...profile, [key]: target.value.trim() || undefined })}
      />
    ) : (
      <NumberInput
        key={key}
        {...{ name, min, ...words }}
        className="grow basis-22"
        max={LIMITS.figure}
        value={typeof value === "number" ? value : undefined}
        onChange={(typed) => onChange({ ...profile, [key]: typed })}
      />
    );
  });
  return <div className="flex flex-wrap gap-3">{inputs}</div>;
}
