import type { Visibility } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend } from "../../client/context";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Input } from "../../ui/input";
import { Segments } from "../../ui/segments";

const SIGHTS: { value: Visibility; label: string }[] = [
  { value: "masked", label: "Only the name" },
  { value: "hidden", label: "Nothing" },
  { value: "open", label: "Everything" },
];

export function AddMonstersDialog({ onClose }: { onClose(): void }): ReactNode {
  const form = useId();
  const { send, pending } = useSend();
  const [visibility, setVisibility] = useState<Visibility>("masked");

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const hp = String(typed.get("hp")).trim();
    const answer = await send({
      type: "add-monsters",
      character: freshId(),
      name: String(typed.get("name")),
      hp: /^-?\d+$/.test(hp) ? Number(hp) : hp,
      count: Number(typed.get("count")),
      visibility,
    });
    if (!isRefused(answer)) onClose();
  }

  const footer = (
    <Button type="submit" form={form} variant="main" className="min-h-10" busy={pending}>
      Add to the table
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title="Add monsters" footer={footer}>
      <form id={form} onSubmit={submit} className="grid grid-cols-[1fr_6rem] gap-3">
        <Input label="Name" name="name" placeholder="Orc" data-autofocus required maxLength={LIMITS.nameLength} />
        <Input label="How many" name="count" type="number" required min={1} max={LIMITS.characters} defaultValue={1} />
        <Input
          label="Hit points"
          name="hp"
          required
          placeholder="2d8+1"
          hint="A number, or dice to roll for each of them."
          className="col-span-2"
        />
        <div className="col-span-2 flex flex-col gap-1">
          <p className="font-semibold text-ink-2 text-sm">The party sees</p>
          <Segments label="The party sees" choices={SIGHTS} chosen={visibility} onChoose={setVisibility} />
        </div>
      </form>
    </Dialog>
  );
}
