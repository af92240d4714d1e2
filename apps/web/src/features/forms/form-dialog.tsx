import type { Draft, Form } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { Flame } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { type Answers, changed, filled } from "./answers";
import { Fields } from "./fields";
import { FormRisk } from "./form-risk";

/** Any form that the rules describe. A refusal leaves it open, with what was typed. */
export function FormDialog({ form, onClose }: { form: Form; onClose(): void }): ReactNode {
  const id = useId();
  const { send, pending } = useSend();
  const [answers, setAnswers] = useState<Answers>({});

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fields = form.changesOnly ? changed(form.fields, answers) : form.fields;
    if (form.changesOnly && fields.length === 0) return onClose();
    if (!isRefused(await send(filled(form.command, fields, answers) as Draft))) onClose();
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title={form.title}
      // A rack is filled by taps, which the dialog does not see as changes.
      unsaved={changed(form.fields, answers).some(({ kind }) => kind === "rack") || undefined}
      footer={
        <Button type="submit" form={id} variant="main" busy={pending}>
          {form.risk && <Flame />}
          {form.risk ? `${form.submit} anyway` : form.submit}
        </Button>
      }
    >
      <form id={id} onSubmit={submit} className="flex flex-col gap-4">
        {form.hint && <p className="text-ink-2">{form.hint}</p>}
        <FormRisk form={form} />
        <Fields fields={form.fields} answers={answers} onChange={setAnswers} />
      </form>
    </Dialog>
  );
}
