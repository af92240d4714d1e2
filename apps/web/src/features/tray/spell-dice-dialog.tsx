import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { DicePad } from "./dice-pad";
import { faultIn, NotationInput } from "./notation-input";

interface SpellDiceDialogProps {
  character: string;
  spell: string;
  notation?: string;
  onClose(): void;
}

export function SpellDiceDialog({ character, spell, notation: kept = "", onClose }: SpellDiceDialogProps): ReactNode {
  const form = useId();
  const { send, pending } = useSend();
  const [notation, setNotation] = useState(kept);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!isRefused(await send({ type: "roll", character, spell, notation }))) onClose();
  }

  const footer = (
    <Button type="submit" form={form} variant="main" size="touch" disabled={Boolean(faultIn(notation))} busy={pending}>
      Roll and remember
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title={`Dice for ${spell}`} footer={footer}>
      <form id={form} onSubmit={submit} className="flex flex-col gap-4">
        <p className="text-ink-2">Next time, one tap rolls them.</p>
        <NotationInput value={notation} onChange={setNotation} />
        <DicePad value={notation} onChange={setNotation} />
      </form>
    </Dialog>
  );
}
