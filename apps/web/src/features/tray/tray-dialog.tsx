import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { placeOf } from "@dweomer/events/timeline";
import { Dices, EyeOff } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useChannels, useSend, useTable } from "../../client/context";
import { storedNotes } from "../../client/stored-notes";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Input, Toggle } from "../../ui/input";
import { Prose } from "../../ui/prose";
import { useStore } from "../../ui/store";
import { ApplyRoll } from "../release/apply-roll";
import { DicePad } from "./dice-pad";
import { faultIn, NotationInput } from "./notation-input";
import type { TrayRoll } from "./roll-line";

const MOST_RECENT = 6;

/** A roll that was made in secret is made in secret again. */
type Chip = TrayRoll & { secret?: true };
const recentRolls = storedNotes<Chip[]>("recent-rolls");

function keyOf({ notation, label, secret }: Chip): string {
  return JSON.stringify([notation, label, secret]);
}

function Result({ seq }: { seq?: number }): ReactNode {
  const line = useStore(useChannels().log.lines).findLast((each) => placeOf(each) === seq && !each.undone);
  if (!line || line.kind === "secret" || line.total === undefined) return null;
  return (
    <div key={seq} className="flex animate-rise items-center gap-4 rounded-lg bg-raised px-4 py-3">
      <b className="font-semibold text-3xl">{line.total}</b>
      <div className="wrap-anywhere min-w-0 flex-1 text-ink-2">
        <p className="font-serif text-prose">
          <Prose prose={line.prose} />
        </p>
        <p className="text-ink-3 text-xs">
          {line.rolls?.map(({ sides, faces }) => `d${sides}: ${faces.join(", ")}`).join(" · ")}
        </p>
      </div>
      <ApplyRoll line={line} />
    </div>
  );
}

export function TrayDialog({ onClose }: { onClose(): void }): ReactNode {
  const form = useId();
  const { table, viewer } = useTable();
  const { send, pending } = useSend();
  const [recent, setRecent] = useState(() =>
    (recentRolls.read(table) ?? []).filter((dice) => viewer.role === "dm" || !dice.secret),
  );
  const [notation, setNotation] = useState("");
  const [label, setLabel] = useState("");
  const [secret, setSecret] = useState(false);
  const [rolledIn, setRolledIn] = useState<number>();

  async function roll(chosen: Chip): Promise<void> {
    const dice: Chip = secret ? { ...chosen, secret } : chosen;
    const answer = await send({ type: "roll", ...dice });
    if (isRefused(answer)) return;
    setRolledIn(answer.seq);
    // A roll that is already listed keeps its place, so that it can be tapped again.
    if (recent.some((other) => keyOf(other) === keyOf(dice))) return;
    const next = [dice, ...recent].slice(0, MOST_RECENT);
    recentRolls.write(table, next);
    setRecent(next);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void roll({ notation: notation.trim(), label: label.trim() || undefined });
  }

  const footer = (
    <Button type="submit" form={form} variant="main" size="touch" disabled={Boolean(faultIn(notation))} busy={pending}>
      <Dices /> {secret ? "Roll in secret" : "Roll"}
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title="Dice tray" footer={footer} unsaved={false}>
      <div role="status" className="mb-4 empty:hidden">
        <Result seq={rolledIn} />
      </div>
      <form id={form} onSubmit={submit} className="flex flex-col gap-4">
        <fieldset aria-label="Roll again" className="flex min-w-0 flex-wrap gap-2 empty:hidden">
          {recent.map((dice) => (
            <Button key={keyOf(dice)} className="max-w-full" busy={pending} onClick={() => roll(dice)}>
              {dice.secret && <EyeOff role="img" aria-label="In secret" className="text-unseen" />}
              <span className="truncate">
                {dice.notation} <span className="font-normal text-ink-2">{dice.label}</span>
              </span>
            </Button>
          ))}
        </fieldset>
        <div className="grid grid-cols-[3fr_2fr] gap-3">
          <NotationInput value={notation} onChange={setNotation} />
          <Input
            label="Label"
            maxLength={LIMITS.nameLength}
            value={label}
            onChange={({ target }) => setLabel(target.value)}
          />
        </div>
        <DicePad value={notation} onChange={setNotation} />
        {viewer.role === "dm" && (
          <Toggle
            label="Keep it from the party"
            checked={secret}
            onChange={({ target }) => setSecret(target.checked)}
          />
        )}
      </form>
    </Dialog>
  );
}
