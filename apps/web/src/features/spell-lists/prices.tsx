import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { X } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Input } from "../../ui/input";
import { SpellPicker } from "../forms/spell-picker";
import { counted, Rows } from "./rows";

/** C13: coins for costly components. */
export function Prices(): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const [spell, setSpell] = useState<string>();

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const coins = Number(new FormData(event.currentTarget).get("coins"));
    if (spell && !isRefused(await send({ type: "price-spell", spell, coins }))) setSpell(undefined);
  }

  return (
    <div className="flex flex-col gap-3">
      <p className="text-ink-2">Pick any spell to put a price on its components. The caster pays at each release.</p>
      <SpellPicker label="Spell to price" several={false} required={false} onPick={([one]) => setSpell(one?.name)} />
      {spell && (
        <form key={spell} onSubmit={submit} className="flex items-end gap-2">
          <Input
            label={`Coins for ${spell}`}
            className="wrap-anywhere flex-1"
            name="coins"
            type="number"
            min={0}
            max={LIMITS.amount}
            defaultValue={view.spellPrices[spell]}
            required
            autoFocus
          />
          <Button type="submit" variant="main" size="touch" busy={pending}>
            Set the price
          </Button>
        </form>
      )}
      <Rows label="Prices" items={Object.entries(view.spellPrices)}>
        {([name, coins]) => (
          <>
            <span className="flex-1 font-serif text-prose">{name}</span>
            {counted(coins, "coin")}
            <Button
              variant="quiet"
              aria-label={`Take the price off ${name}`}
              onClick={() => send({ type: "price-spell", spell: name, coins: 0 })}
            >
              <X />
            </Button>
          </>
        )}
      </Rows>
    </div>
  );
}
