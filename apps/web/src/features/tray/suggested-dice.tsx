import { type Fault, fixed } from "@dweomer/rules/engine/formula/fault";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";

interface SuggestedDiceProps {
  text: string;
  fault?: Fault;
  onChange(text: string): void;
  className?: string;
}

/** Takes the reading that a fault offers, such as 2d4 for "2-8". The focus stays in the input. */
export function SuggestedDice({ text, fault, onChange, className }: SuggestedDiceProps): ReactNode {
  if (!fault?.suggestion) return null;
  return (
    <Button
      className={className}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onChange(fixed(text, fault))}
    >
      Yes, {fault.suggestion}
    </Button>
  );
}
