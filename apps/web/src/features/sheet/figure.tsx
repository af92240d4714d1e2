import type { CommandOf } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Input } from "../../ui/input";
import { Popover } from "../../ui/popover";
import { type Subject, usePowers } from "../members/subject";

interface FigureProps {
  subject: Subject;
  /** "Max mana" */
  label: string;
  value: number;
  change(value: number): Omit<CommandOf<"adjust">, "id" | "type" | "character">;
  /** Shown under the form, such as the number's working. */
  children?: ReactNode;
}

function OverruleForm({ subject, label, value, change, onDone }: FigureProps & { onDone(): void }): ReactNode {
  const { send, pending } = useSend();
  const [text, setText] = useState(String(value));
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const unchanged = Number(text) === value;
    if (unchanged || !isRefused(await send({ type: "adjust", character: subject.id, ...change(Number(text)) })))
      onDone();
  }
  return (
    <form onSubmit={submit} className="flex items-end gap-2">
      <Input
        type="number"
        required
        name={Object.keys(change(value)).at(-1)}
        label={label}
        className="grow"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" variant="main" className="h-10" busy={pending}>
        Overrule
      </Button>
    </form>
  );
}

/** One of a character's numbers. The DM can click it and type another (C14). */
export function Figure(props: FigureProps): ReactNode {
  const { subject, label, value, children } = props;
  const [open, setOpen] = useState(false);
  if (!usePowers(subject.character).overrules) return value;
  return (
    <Popover
      open={open}
      onOpenChange={setOpen}
      label={`Overrule ${subject.character.name}`}
      trigger={
        <button
          type="button"
          aria-label={`${label}: ${value}. Overrule`}
          title={`Overrule ${label.toLowerCase()}`}
          className="-mx-0.5 rounded-sm px-0.5 decoration-dotted underline-offset-4 hover:bg-raised hover:underline"
        >
          {value}
        </button>
      }
    >
      <div className="flex flex-col gap-2">
        <OverruleForm {...props} onDone={() => setOpen(false)} />
        {children}
      </div>
    </Popover>
  );
}
