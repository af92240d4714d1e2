import type { Use } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/input";
import { inOrder } from "../members/roles";
import { NumberInput } from "./number-input";

interface SpendDialogProps {
  character: string;
  name: string;
  use: Use;
  onClose(): void;
}

/** Asks how many points of a use to spend and, if they heal, on whom. */
export function SpendDialog({ character, name, use, onClose }: SpendDialogProps): ReactNode {
  const form = useId();
  const { characters } = useTable().view;
  const { send, pending } = useSend();
  const [amount, setAmount] = useState<number>();
  const [target, setTarget] = useState(use.heals ? character : undefined);
  const living = inOrder(characters).filter(([, { activity }]) => activity !== "dead");

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!isRefused(await send({ type: "spend-use", character, name, amount, target }))) onClose();
  }

  const footer = (
    <Button type="submit" form={form} variant="main" className="min-h-10" busy={pending}>
      {use.heals ? "Heal" : "Use"}
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title={name} footer={footer}>
      <form id={form} onSubmit={submit} className="flex gap-3 *:flex-1">
        {use.heals && (
          <Select label="On whom" value={target} onChange={(event) => setTarget(event.target.value)}>
            {living.map(([id, one]) => (
              <option key={id} value={id}>
                {"hp" in one ? `${one.name} (${one.hp.now} / ${one.hp.max})` : one.name}
              </option>
            ))}
          </Select>
        )}
        <NumberInput
          label={use.heals ? "Hit points" : "How many"}
          hint={`${use.left} left`}
          data-autofocus
          required
          min={1}
          max={use.left}
          value={amount}
          onChange={setAmount}
        />
      </form>
    </Dialog>
  );
}
