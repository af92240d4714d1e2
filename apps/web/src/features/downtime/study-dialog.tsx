import type { Form, Plan } from "@dweomer/events";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { type Answers, filled } from "../forms/answers";
import { Fields } from "../forms/fields";
import { FormRisk } from "../forms/form-risk";

interface StudyDialogProps {
  form: Form;
  onAdd(plan: Plan): void;
  onClose(): void;
}

/** Fills in one of a sheet's study forms as a plan for later. A downtime chooses the length of each study by itself. */
export function StudyDialog({ form, onAdd, onClose }: StudyDialogProps): ReactNode {
  const id = useId();
  const [answers, setAnswers] = useState<Answers>({});
  const fields = form.fields.filter(({ kind, optional }) => !(kind === "minutes" && optional));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { type: _type, character: _character, ...order } = filled(form.command, fields, answers);
    onAdd({ plan: "study", ...order } as Plan);
    onClose();
  }

  const footer = (
    <Button type="submit" form={id} variant="main">
      Add the plan
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title={form.title} footer={footer}>
      <form id={id} onSubmit={submit} className="flex flex-col gap-4">
        <p className="text-ink-2">It is taken up each day until it is done.</p>
        <FormRisk form={form} />
        <Fields fields={fields} answers={answers} onChange={setAnswers} />
      </form>
    </Dialog>
  );
}
