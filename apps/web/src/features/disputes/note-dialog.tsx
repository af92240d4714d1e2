import type { Draft } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Input } from "../../ui/input";

interface NoteDialogProps {
  title: string;
  label: string;
  submit: string;
  required?: boolean;
  draftOf(note: string): Draft;
  onClose(): void;
  /** What the note is about. */
  children: ReactNode;
}

/** Sends a command with a few words that the whole table will see. */
export function NoteDialog({ title, label, submit, required, draftOf, onClose, children }: NoteDialogProps): ReactNode {
  const form = useId();
  const { send, pending } = useSend();
  const [note, setNote] = useState("");

  async function sendNote(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!isRefused(await send(draftOf(note.trim())))) onClose();
  }

  const footer = (
    <Button type="submit" form={form} variant="main" size="touch" busy={pending}>
      {submit}
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title={title} footer={footer}>
      {children}
      <form id={form} onSubmit={sendNote} className="mt-4">
        <Input
          data-autofocus
          name="note"
          label={label}
          hint="The whole table will see it."
          required={required}
          maxLength={LIMITS.chatLength}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </form>
    </Dialog>
  );
}
