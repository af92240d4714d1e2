import type { ComponentProps, ReactNode } from "react";
import { Input } from "../../ui/input";

interface NumberInputProps extends Omit<ComponentProps<typeof Input>, "value" | "onChange" | "min"> {
  value: number | undefined;
  min: number;
  onChange(value: number | undefined): void;
}

/** A whole number, or nothing. It keeps its own text, so that a lone minus sign is not wiped out. */
export function NumberInput({ value, onChange, ...input }: NumberInputProps): ReactNode {
  return (
    <Input
      type="number"
      // A phone's numeric keypad has no minus sign.
      inputMode={input.min < 0 ? undefined : "numeric"}
      defaultValue={value}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => onChange(target.value ? target.valueAsNumber : undefined)}
      {...input}
    />
  );
}
