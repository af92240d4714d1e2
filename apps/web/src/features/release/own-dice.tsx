import type { ReleaseView } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Input } from "../../ui/input";
import { hasRealDice } from "../members/real-dice";
import { RollButton, Rolled } from "./rolled";

/** A released spell's dice on its player's screen. Real dice can be given one by one, or as their total. */
export function OwnDice({ character, release }: { character: string; release: ReleaseView }): ReactNode {
  const { view, viewer } = useTable();
  const { send, pending } = useSend();
  const [typing, setTyping] = useState(false);
  const { spell, dice, total } = release;
  if (total !== undefined) return <Rolled release={release} />;
  if (dice === undefined) return <p className="text-ink-3 text-sm">The DM says whom it affects.</p>;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void send({ type: "roll-spell", character, spell, total: Number(new FormData(event.currentTarget).get("total")) });
  }

  if (typing) {
    return (
      <form onSubmit={submit} className="flex items-end gap-2">
        <Input
          label={`Total of ${dice}`}
          name="total"
          className="grow"
          type="number"
          inputMode="numeric"
          required
          min={0}
          max={LIMITS.amount}
          autoFocus
        />
        <Button type="submit" variant="main" className="h-10" busy={pending}>
          I rolled that
        </Button>
      </form>
    );
  }
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <RollButton {...{ character, release }} />
      {viewer.role === "player" && hasRealDice(view, viewer.seat) && (
        <Button variant="quiet" onClick={() => setTyping(true)}>
          Type my own dice
        </Button>
      )}
    </div>
  );
}
