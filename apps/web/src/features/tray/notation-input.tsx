import { readDice } from "@dweomer/rules/engine/formula/dice-text";
import { type Fault, isFaulty } from "@dweomer/rules/engine/formula/fault";
import type { ReactNode } from "react";
import { Input } from "../../ui/input";
import { SuggestedDice } from "./suggested-dice";

/** What is wrong with a roll as it is written, if anything. */
export function faultIn(notation: string): Fault | undefined {
  const dice = readDice(notation);
  return isFaulty(dice) ? dice.fault : undefined;
}

export function NotationInput({ value, onChange }: { value: string; onChange(notation: string): void }): ReactNode {
  const fault = value.trim() ? faultIn(value) : undefined;
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Input
        // On a phone the keyboard would cover the buttons that make typing needless.
        data-autofocus={matchMedia("(pointer: fine)").matches || undefined}
        name="notation"
        label="Dice"
        hint="Such as 3d6+2, d%, 2d20kh, 3d6! or 8d6/2"
        error={fault?.message}
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="go"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <SuggestedDice text={value} fault={fault} onChange={onChange} className="self-start" />
    </div>
  );
}
