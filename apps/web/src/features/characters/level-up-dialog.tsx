import type { CasterClass } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Input } from "../../ui/input";
import type { Subject } from "../members/subject";
import { Recovery, useOutlook } from "../outlook/outlook";
import { levelUp } from "./level-up";

interface LevelUpDialogProps {
  subject: Subject;
  as: CasterClass;
  onClose(): void;
}

/** The next level and its hit points, as one move. */
export function LevelUpDialog({ subject, as, onClose }: LevelUpDialogProps): ReactNode {
  const form = useId();
  const { send, pending } = useSend();
  const [typed, setTyped] = useState("");
  const { id, character } = subject;
  const gained = Number(typed);
  const draft = levelUp(subject, as, gained);
  const { data } = useOutlook(levelUp(subject, as));
  const after = data?.characters[id]?.after;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (draft && !isRefused(await send(draft))) onClose();
  }

  const footer = (
    <Button type="submit" form={form} variant="main" size="touch" disabled={!draft} busy={pending}>
      Become {as} {draft?.level}
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title={`${character.name} gains a level`} footer={footer}>
      <form id={form} onSubmit={submit} className="flex flex-col gap-3">
        <Input
          data-autofocus
          name="maxHp"
          label="Hit points gained"
          hint={
            gained > 0
              ? `The maximum goes from ${character.hp.max} to ${character.hp.max + gained}.`
              : "Leave it empty for none."
          }
          type="number"
          inputMode="numeric"
          min={0}
          max={LIMITS.amount}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {after && "hp" in after && <Recovery member={{ ...after, id }} />}
      </form>
    </Dialog>
  );
}
