import type { Draft, Form } from "@dweomer/events";
import { Sparkles } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "../../ui/button";
import { Popover } from "../../ui/popover";
import { type Answers, filled } from "../forms/answers";
import { Fields } from "../forms/fields";

/** Does a deed at a tap, unless it has something to ask. */
export function DeedButton({ form, onDo }: { form: Form; onDo(draft: Draft): void }): ReactNode {
  const [open, setOpen] = useState(false);
  const [answers, setAnswers] = useState<Answers>({});
  const { title, hint, fields, command } = form;
  const act = (): void => onDo(filled(command, fields, answers) as Draft);
  const button = (
    <Button variant="quiet" title={hint} onClick={fields.length === 0 ? act : undefined}>
      <Sparkles /> {title}
    </Button>
  );
  if (fields.length === 0) return button;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    act();
    setOpen(false);
  }

  return (
    <Popover trigger={button} label={title} open={open} onOpenChange={setOpen}>
      <form onSubmit={submit} className="flex flex-col gap-3">
        {hint && <p className="text-ink-2 text-sm">{hint}</p>}
        <Fields fields={fields} answers={answers} onChange={setAnswers} />
        <Button type="submit" variant="main">
          {form.submit}
        </Button>
      </form>
    </Popover>
  );
}
