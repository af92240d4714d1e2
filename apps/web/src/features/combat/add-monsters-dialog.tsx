import type { Visibility } from "@dweomer/events";
import { fromHitDice } from "@dweomer/events/hit-dice";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Toggle } from "../../ui/input";
import { Segments } from "../../ui/segments";
import { MonsterInputs, NO_MONSTER } from "./monster-inputs";

const SIGHTS: { value: Visibility; label: string }[] = [
  { value: "masked", label: "Only the name" },
  { value: "hidden", label: "Nothing" },
  { value: "open", label: "Everything" },
];

interface AddMonstersDialogProps {
  onClose(): void;
  /** Given what their ids begin with. */
  onAdded?(group: string): void;
}

export function AddMonstersDialog({ onClose, onAdded }: AddMonstersDialogProps): ReactNode {
  const form = useId();
  const { combat } = useTable().view;
  const { send, pending } = useSend();
  const [monster, setMonster] = useState(NO_MONSTER);
  const [visibility, setVisibility] = useState<Visibility>("masked");
  const [ticked, setTicked] = useState<boolean>();
  // Those whom the party cannot see are usually meant for the next room.
  const join = ticked ?? visibility !== "hidden";

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const character = freshId();
    const hp = typeof monster.hp === "string" ? fromHitDice(monster.hp) : monster.hp;
    if (isRefused(await send({ type: "add-monsters", character, ...monster, hp, visibility, join }))) return;
    onAdded?.(character);
    onClose();
  }

  const footer = (
    <Button type="submit" form={form} variant="main" className="min-h-10" busy={pending}>
      Add to the table
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title="Add monsters" footer={footer}>
      <form id={form} onSubmit={submit} className="flex flex-col gap-3">
        <MonsterInputs focused monster={monster} onChange={(change) => setMonster({ ...monster, ...change })} />
        <div className="flex flex-col gap-1">
          <p className="font-semibold text-ink-2 text-sm">The party sees</p>
          <Segments label="The party sees" choices={SIGHTS} chosen={visibility} onChoose={setVisibility} />
        </div>
        {combat && (
          <Toggle label="They join this fight" checked={join} onChange={({ target }) => setTicked(target.checked)} />
        )}
      </form>
    </Dialog>
  );
}
