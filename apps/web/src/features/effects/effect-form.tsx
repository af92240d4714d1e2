import type { EffectView } from "@dweomer/events";
import { DAY, HOUR, MINUTE, TURN } from "@dweomer/events/clock";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Input, Select } from "../../ui/input";

interface EffectFormProps {
  of: { character: string; effect: string };
  effect: EffectView;
  onDone(): void;
}

/** The DM lengthens an effect, or says how long it has left (C12). */
export function EffectForm({ of, effect: { endsAt }, onDone }: EffectFormProps): ReactNode {
  const { clock, roundSeconds } = useTable().view;
  const { send, pending } = useSend();
  const [unit, setUnit] = useState(roundSeconds);
  const units = { rounds: roundSeconds, turns: TURN, hours: HOUR, days: DAY };

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const lengthens = endsAt !== undefined && event.nativeEvent.submitter?.getAttribute("value") === "lengthen";
    const seconds = Number(new FormData(event.currentTarget).get("count")) * unit + (lengthens ? endsAt - clock : 0);
    if (!isRefused(await send({ type: "time-effect", ...of, seconds }))) onDone();
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-2 gap-2">
      <Input
        label="How many"
        name="count"
        type="number"
        required
        min={1}
        max={(LIMITS.advanceMinutes * MINUTE) / unit}
        defaultValue={1}
      />
      <Select label="Unit" value={unit} onChange={({ target }) => setUnit(Number(target.value))}>
        {Object.entries(units).map(([name, seconds]) => (
          <option key={name} value={seconds}>
            {name}
          </option>
        ))}
      </Select>
      {endsAt !== undefined && (
        <Button type="submit" value="lengthen" variant="main" busy={pending}>
          Lengthen
        </Button>
      )}
      <Button type="submit" variant={endsAt ? "plain" : "main"} className={endsAt ? "" : "col-span-2"} busy={pending}>
        Set time left
      </Button>
    </form>
  );
}
