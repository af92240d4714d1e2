import type { Profile } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import type { ReactNode } from "react";
import { Input } from "../../ui/input";
import { NumberInput } from "./number-input";
import { PROFILE_LABELS } from "./words";

const INPUTS: Record<keyof Profile, { min?: number; placeholder?: string }> = {
  className: { placeholder: "Fighter" },
  level: { min: 0 },
  armourClass: { min: -LIMITS.figure },
  save: { min: 1 },
  speed: { min: -LIMITS.figure },
  stats: { placeholder: "THAC0, attacks, morale" },
};

interface ProfileInputsProps {
  asked: (keyof Profile)[];
  profile: Profile | undefined;
  onChange(profile: Profile): void;
}

/** Any of them can be left empty. */
export function ProfileInputs({ asked, profile = {}, onChange }: ProfileInputsProps): ReactNode {
  const inputs = asked.map((key) => {
    const { min, placeholder } = INPUTS[key];
    const label = PROFILE_LABELS[key];
    const value = profile[key];
    const name = `profile.${key}`;
    return min === undefined ? (
      <Input
        key={key}
        {...{ name, label, placeholder }}
        className={key === "stats" ? "grow-4 basis-56" : "grow-2 basis-32"}
        maxLength={key === "stats" ? LIMITS.statsLength : LIMITS.nameLength}
        defaultValue={value}
        onChange={({ target }) => onChange({ ...profile, [key]: target.value.trim() || undefined })}
      />
    ) : (
      <NumberInput
        key={key}
        {...{ name, min, label }}
        className="grow basis-22"
        max={LIMITS.figure}
        value={typeof value === "number" ? value : undefined}
        onChange={(typed) => onChange({ ...profile, [key]: typed })}
      />
    );
  });
  return <div className="flex flex-wrap gap-3">{inputs}</div>;
}
