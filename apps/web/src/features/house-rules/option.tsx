import type { OptionSpec, OptionValue } from "@dweomer/events";
import type { ReactNode } from "react";
import { Input, Select, Toggle } from "../../ui/input";

interface OptionProps {
  spec: OptionSpec;
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}

export function Option({ spec: { name, label, hint, choices, range }, value, onChange }: OptionProps): ReactNode {
  if (choices) {
    return (
      <Select
        label={label}
        hint={hint}
        value={String(value)}
        onChange={({ target }) => onChange(choices[target.selectedIndex]?.value ?? value)}
      >
        {choices.map((choice) => (
          <option key={choice.label} value={String(choice.value)}>
            {choice.label}
          </option>
        ))}
      </Select>
    );
  }
  if (!range)
    return (
      <Toggle label={label} hint={hint} checked={value === true} onChange={({ target }) => onChange(target.checked)} />
    );
  return (
    <Input
      name={`options.${name}`}
      label={`${label} (${range.unit})`}
      hint={hint}
      type="number"
      required
      min={range.min}
      max={range.max}
      value={String(value)}
      onChange={({ target }) => onChange(target.value && target.valueAsNumber)}
    />
  );
}
