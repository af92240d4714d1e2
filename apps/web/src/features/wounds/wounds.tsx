import type { Draft, HealingKind } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactElement, type ReactNode, type SubmitEvent, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Input } from "../../ui/input";
import { Popover } from "../../ui/popover";
import { Segments } from "../../ui/segments";
import type { Subject } from "../members/subject";
import { StruckBy, useBlow, Verdict } from "./blow";

const HEALING: { value: HealingKind; label: string; hint: string }[] = [
  { value: "cure", label: "Cure", hint: "Cure spells and potions leave burned points burned." },
  { value: "greater", label: "Greater", hint: "Heal and the wishes also mend what pushing burned." },
  { value: "rest", label: "Rest", hint: "Rest mends every kind of wound." },
];

function WoundsForm({ subject: { id, character }, onDone }: { subject: Subject; onDone(): void }): ReactNode {
  const { send, pending } = useSend();
  const [text, setText] = useState("");
  const [kind, setKind] = useState<HealingKind>("cure");
  const blow = useBlow([id]);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const wound = { character: id, amount: Number(text) };
    const heals = event.nativeEvent.submitter?.getAttribute("value") === "heal";
    const draft: Draft = heals
      ? { type: "heal", ...wound, kind }
      : { type: "damage", ...wound, by: blow?.by, simultaneous: blow?.rulings[id] };
    if (!isRefused(await send(draft))) onDone();
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-2">
      <div className="flex items-end gap-2">
        <Input
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={LIMITS.amount}
          label="Amount"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" value="damage" variant="main" className="h-10" busy={pending}>
          Damage
        </Button>
        <Button type="submit" value="heal" className="h-10" busy={pending}>
          Heal
        </Button>
      </div>
      {blow && (
        <>
          <StruckBy blow={blow} />
          <Verdict blow={blow} victim={{ ...character, id }} amount={Number(text)} />
        </>
      )}
      {/* The kinds of healing differ only in what they do for burned points (C3). */}
      {character.hp.burned > 0 && (
        <>
          <Segments label="Kind of healing" choices={HEALING} chosen={kind} onChoose={setKind} />
          <p className="text-ink-3 text-xs">{HEALING.find(({ value }) => value === kind)?.hint}</p>
        </>
      )}
    </form>
  );
}

/** Quick damage and healing: type the amount, and Enter deals it. */
export function Wounds({ subject, trigger }: { subject: Subject; trigger: ReactElement }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Popover open={open} onOpenChange={setOpen} label={`Damage or heal ${subject.character.name}`} trigger={trigger}>
      <WoundsForm subject={subject} onDone={() => setOpen(false)} />
    </Popover>
  );
}
