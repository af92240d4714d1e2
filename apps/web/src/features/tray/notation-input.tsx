import { readDice } from "@dweomer/rules/engine/formula/dice-text";
import { isFaulty } from "@dweomer/rules/engine/formula/fault";
import type { ReactNode } from "react";
import { Input } from "../../ui/input";

/** What is wrong with a roll as it is written, if anything. */
export function faultIn(notation: string): string | undefined {
  const dice = readDice(notation);
  return isFaulty(dice) ? dice.fault.message : undefined;
}

export function NotationInput({ value, onChange }: { value: string; onChange(notation: string): void }): ReactNode {
  return (
    <Input
      // On a phone the keyboard would cover the buttons that make typing needless.
      data-autofocus={matchMedia("(pointer: fine)").matches || undefined}
      name="notation"
      label="Dice"
      hint="Such as 3d6+2, d%, 4d6kh3 or 3d6x10"
      error={value.trim() ? faultIn(value) : undefined}
      autoCapitalize="off"
      spellCheck={false}
      enterKeyHint="go"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
