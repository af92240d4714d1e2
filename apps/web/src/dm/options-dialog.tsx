import type { OptionSpec, Options, OptionValue, Rulebook } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { orThrow } from "../table/api";
import { useSend, useTable, useTableApi } from "../table/context";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Input, Select, Toggle } from "../ui/input";
import { Waiting } from "../ui/notice";

export function OptionsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useId();
  const { view } = useTable();
  const api = useTableApi();
  const { send, pending } = useSend();
  const { data, error } = useQuery({ queryKey: ["options"], queryFn: () => orThrow(api.get<Rulebook>("rulebook")) });
  const [edits, setEdits] = useState<Options>({});
  const changed = Object.entries(edits).filter(([name, value]) => value !== view.options[name]);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!isRefused(await send({ type: "set-options", options: Object.fromEntries(changed) }))) onClose();
  }

  const groups = [{ id: undefined, name: "For everyone" }, ...(data?.systems ?? [])]
    .map(({ id, name }) => ({ name, specs: data?.options.filter(({ system }) => system === id) ?? [] }))
    .filter(({ specs }) => specs.length > 0);
  const footer = (
    <>
      <p className="flex-1 text-ink-2 text-sm max-sm:hidden">Changes count from now on, and show in the log.</p>
      <Button type="submit" form={form} variant="main" size="touch" disabled={changed.length === 0} busy={pending}>
        Save the options
      </Button>
    </>
  );
  return (
    <Dialog open wide onClose={onClose} title="Table options" footer={footer}>
      {!data && <Waiting error={error}>Opening the rulebook…</Waiting>}
      <form id={form} onSubmit={submit} className="flex flex-col gap-6">
        {groups.map(({ name, specs }) => (
          <fieldset key={name} className="grid items-start gap-x-6 gap-y-4 sm:grid-cols-2">
            <legend className="mb-3 w-full border-b pb-1.5 font-medium font-serif text-lg">{name}</legend>
            {specs.map((spec) => (
              <Option
                key={spec.name}
                spec={spec}
                value={edits[spec.name] ?? view.options[spec.name] ?? spec.default}
                onChange={(value) => setEdits({ ...edits, [spec.name]: value })}
              />
            ))}
          </fieldset>
        ))}
      </form>
    </Dialog>
  );
}

interface OptionProps {
  spec: OptionSpec;
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}

function Option({ spec: { label, hint, choices, range }, value, onChange }: OptionProps): ReactNode {
  if (choices) {
    return (
      <Select
        label={label}
        hint={hint}
        value={String(value)}
        onChange={({ target }) => onChange(choices[target.selectedIndex]?.value ?? value)}
      >
        {choices.map((choice) => (
          <option key={choice.label} value={String(choice.value)}>
            {choice.label}
          </option>
        ))}
      </Select>
    );
  }
  if (!range)
    return (
      <Toggle label={label} hint={hint} checked={value === true} onChange={({ target }) => onChange(target.checked)} />
    );
  return (
    <Input
      label={`${label} (${range.unit})`}
      hint={hint}
      type="number"
      required
      min={range.min}
      max={range.max}
      value={String(value)}
      onChange={({ target }) => onChange(target.value && target.valueAsNumber)}
    />
  );
}
