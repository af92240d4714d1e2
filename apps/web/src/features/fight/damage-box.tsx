import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { listed } from "@dweomer/events/words";
import { HeartCrack } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { intoView } from "../../ui/into-view";
import { select, useSelected } from "../members/selection";
import { StruckBy, useBlow, Verdict } from "../wounds/blow";
import { isAlive, type Row } from "./row";

/** Type a number, and Enter deals it to the row. In a group it goes to those who are selected. */
export function DamageBox({ row }: { row: Row }): ReactNode {
  const { send, pending } = useSend();
  const [text, setText] = useState("");
  const selected = useSelected();
  const living = row.subjects.filter(isAlive);
  const victims = living.filter(({ id }) => living.length === 1 || selected.includes(id));
  const blow = useBlow(victims.map(({ id }) => id));
  const amount = Number(text);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const heals = event.nativeEvent.submitter?.getAttribute("value") === "heal";
    const struck = heals ? undefined : blow;
    const targets = victims.map(({ id }) => ({
      character: id,
      share: "full" as const,
      simultaneous: struck?.rulings[id],
    }));
    if (isRefused(await send({ type: "apply", kind: heals ? "cure" : "damage", amount, targets, by: struck?.by })))
      return;
    setText("");
    select(selected.filter((id) => !row.ids.includes(id)));
  }

  return (
    <form onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && setText("")} className="in-columns:relative">
      <div className="relative">
        <HeartCrack
          aria-hidden="true"
          className="pointer-events-none absolute top-1/2 left-1.5 size-3.5 -translate-y-1/2 text-ink-3"
        />
        <input
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={LIMITS.amount}
          aria-label={`Damage to ${row.name}`}
          value={text}
          onChange={({ target }) => setText(target.value)}
          className="h-7.5 w-full rounded-md border border-edge bg-well pr-1.5 pl-5.5 text-right font-semibold [appearance:textfield] pointer-coarse:h-11 [&::-webkit-inner-spin-button]:appearance-none"
        />
      </div>
      {text && (
        <div
          ref={intoView}
          className="absolute top-full right-0 z-10 mt-1.5 flex w-72 animate-rise flex-col gap-2 rounded-lg border border-edge bg-surface p-3 shadow-float in-columns:right-auto in-columns:left-0"
        >
          <p role="status" className="wrap-anywhere font-serif text-prose">
            {victims.length > 0 ? listed(victims.map(({ character }) => character.name)) : "Select who takes it."}
          </p>
          {blow && <StruckBy blow={blow} />}
          {blow &&
            victims.map(({ id, character }) => (
              <Verdict key={id} {...{ blow, amount }} victim={{ ...character, id }} />
            ))}
          <div className="grid grid-cols-2 gap-2">
            <Button type="submit" disabled={victims.length === 0} busy={pending}>
              Damage
            </Button>
            <Button type="submit" value="heal" disabled={victims.length === 0} busy={pending}>
              Heal
            </Button>
          </div>
        </div>
      )}
    </form>
  );
}
