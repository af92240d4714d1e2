import type { CommandOf, Share } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isOfParty } from "@dweomer/events/plays";
import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Input, Select } from "../../ui/input";
import { Segments } from "../../ui/segments";
import { everyoneIn } from "../members/members";
import { StruckBy, useBlow, Verdict } from "./blow";

type Kind = CommandOf<"apply">["kind"];

const KINDS: Record<Kind, string> = {
  damage: "Damage",
  cure: "Healing: a cure",
  greater: "Healing: greater",
  rest: "Healing: rest",
};
const SHARES: { value: Share; label: string }[] = [
  { value: "none", label: "None" },
  { value: "half", label: "Half" },
  { value: "full", label: "Full" },
];

export interface Applying {
  total?: number;
  /** The line of the roll that came to `total`. Left as it is, the amount follows a correction of that roll. */
  from?: number;
  kind?: Kind;
  /** Takes all of it, to begin with. */
  target?: string;
  /** Whose dice gave the total. */
  roller?: string;
}

/** Deals one amount to several characters, as damage or healing. */
export function ApplyDialog({
  total,
  from,
  kind: first,
  target,
  roller,
  onClose,
}: Applying & { onClose(): void }): ReactNode {
  const form = useId();
  const { view } = useTable();
  const { send, pending } = useSend();
  const [typed, setTyped] = useState(String(total ?? ""));
  const [kind, setKind] = useState<Kind>(first ?? "damage");
  const [shares, setShares] = useState<Record<string, Share>>(target ? { [target]: "full" } : {});
  const amount = Number(typed);
  const living = everyoneIn(view).filter(({ activity }) => activity !== "dead");
  const groups = { "The party": living.filter(isOfParty), Others: living.filter((one) => !isOfParty(one)) };
  const victims = living.map(({ id }) => id).filter((id) => (shares[id] ?? "none") !== "none");
  const blow = useBlow(kind === "damage" ? victims : [], roller);
  const targets = victims.map((id) => ({
    character: id,
    share: shares[id] ?? "none",
    simultaneous: blow?.rulings[id],
  }));

  function give(ids: string[], share: Share): void {
    setShares({ ...shares, ...Object.fromEntries(ids.map((id) => [id, share])) });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const link = amount === total ? from : undefined;
    if (!isRefused(await send({ type: "apply", kind, amount, from: link, targets, by: blow?.by }))) onClose();
  }

  const footer = (
    <div className="flex w-full flex-col gap-3 sm:flex-row sm:items-end sm:justify-end">
      {blow && (
        <div className="grow">
          <StruckBy blow={blow} />
        </div>
      )}
      <Button type="submit" form={form} variant="main" size="touch" disabled={targets.length === 0} busy={pending}>
        {kind === "damage" ? "Deal the damage" : "Heal them"}
      </Button>
    </div>
  );
  return (
    <Dialog open onClose={onClose} title="Damage or heal" footer={footer}>
      <form id={form} onSubmit={submit} className="flex flex-col gap-4">
        <div className="grid grid-cols-[7rem_1fr] gap-3">
          <Input
            data-autofocus={total ? undefined : true}
            label="Amount"
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={LIMITS.amount}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Select label="As" value={kind} onChange={(event) => setKind(event.target.value as Kind)}>
            {Object.entries(KINDS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </div>
        {living.length === 0 && <p className="text-ink-3">Nobody is at the table to take it.</p>}
        {Object.entries(groups)
          .filter(([, members]) => members.length > 0)
          .map(([title, members]) => (
            <section key={title} aria-label={title}>
              <div className="flex items-center justify-between border-b">
                <h3 className="font-semibold text-ink-2 text-sm">{title}</h3>
                <Button
                  variant="quiet"
                  onClick={() =>
                    give(
                      members.map(({ id }) => id),
                      "full",
                    )
                  }
                >
                  All in full
                </Button>
              </div>
              {members.map((member) => {
                const { id, name, hp } = member;
                const share = shares[id] ?? "none";
                const taken = { none: 0, half: Math.floor(amount / 2), full: amount }[share];
                return (
                  <div
                    key={id}
                    className="grid grid-cols-[1fr_11.5rem] items-center gap-x-3 border-b py-2 last:border-0"
                  >
                    <div className="min-w-0">
                      <p className="truncate font-medium font-serif text-lg">{name}</p>
                      <p className="text-ink-3 text-xs">
                        {hp.now} of {hp.max} hit points{" "}
                        {taken > 0 && (
                          <b className={kind === "damage" ? "text-hp" : "text-spirit"}>
                            {kind === "damage" ? "−" : "+"}
                            {taken}
                          </b>
                        )}
                      </p>
                    </div>
                    <Segments
                      label={`${name} takes`}
                      choices={SHARES}
                      chosen={share}
                      onChoose={(to) => give([id], to)}
                    />
                    {blow && share !== "none" && <Verdict blow={blow} victim={member} amount={taken} />}
                  </div>
                );
              })}
            </section>
          ))}
      </form>
    </Dialog>
  );
}
