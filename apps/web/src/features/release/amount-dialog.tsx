import type { CommandOf, Draft } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isOfParty } from "@dweomer/events/plays";
import { type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { Dialog } from "../../ui/dialog";
import { Input, Select } from "../../ui/input";
import { StruckBy, useBlow } from "../wounds/blow";
import { TargetPanel } from "./target-panel";

type Kind = CommandOf<"apply">["kind"];

const KINDS: Record<Kind, string> = {
  damage: "Damage",
  cure: "Healing: a cure",
  greater: "Healing: greater",
  rest: "Healing: rest",
};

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

/** The target panel for an amount that is no spell's. A save halves it. */
export function AmountDialog({
  total,
  from,
  kind: first,
  target,
  roller,
  onClose,
}: Applying & { onClose(): void }): ReactNode {
  const { characters } = useTable().view;
  const [typed, setTyped] = useState(String(total ?? ""));
  const [kind, setKind] = useState<Kind>(first ?? "damage");
  const [picked, choose] = useState(target ? [target] : []);
  const [saves, setSaves] = useState<Record<string, boolean>>({});
  const chosen = picked.filter((id) => id in characters);
  const hurts = kind === "damage";
  const blow = useBlow(hurts ? chosen : [], roller);
  const amount = Number(typed);
  const targets = chosen.map((id) => ({
    character: id,
    share: hurts && saves[id] ? ("half" as const) : ("full" as const),
    simultaneous: blow?.rulings[id],
  }));
  const draft: Draft = {
    type: "apply",
    kind,
    amount,
    from: amount === total ? from : undefined,
    targets,
    by: blow?.by,
  };
  return (
    <Dialog open wide onClose={onClose} title="Damage or heal" unsaved={chosen.some((id) => id !== target)}>
      <TargetPanel
        groups={{ "The party": isOfParty, Others: (member) => !isOfParty(member) }}
        {...{ chosen, blow }}
        onChoose={choose}
        saves={hurts ? saves : undefined}
        onSave={(id, saved) => setSaves({ ...saves, [id]: saved })}
        draft={amount > 0 && chosen.length > 0 ? draft : undefined}
        verb={hurts ? "Deal the damage" : "Heal them"}
        onDone={onClose}
        head={
          <div className="flex flex-wrap gap-3 *:grow">
            <Input
              data-autofocus={total ? undefined : true}
              label="Amount"
              name="amount"
              className="w-24 grow-0!"
              hint={hurts && "A save halves it"}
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
            {blow && <StruckBy blow={blow} />}
          </div>
        }
      />
    </Dialog>
  );
}
