import type { View, WholeCharacter } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { authorOf, nameOf } from "../../client/authors";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Select } from "../../ui/input";
import type { Subject } from "../members/subject";

export function playersText({ owner, lentTo, claimable }: WholeCharacter, seats: View["seats"]): string {
  const held = claimable ? "Unclaimed" : `Played by ${owner ? nameOf(owner, seats) : "the DM"}`;
  return lentTo ? `${held}, lent to ${nameOf(lentTo, seats)}` : held;
}

/** Lends a character or hands it over. A borrower can only give it back. */
export function Players({ subject: { id, character } }: { subject: Subject }): ReactNode {
  const { view, viewer } = useTable();
  const { send, pending } = useSend();
  const [chosen, setChosen] = useState("");
  const others = Object.entries(view.seats).filter(([seat]) => seat !== character.owner);
  const to = others.some(([seat]) => seat === chosen) ? chosen : "";
  const holds = viewer.role === "dm" || authorOf(viewer) === character.owner;
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-3">
        <p className="wrap-anywhere min-w-0">{playersText(character, view.seats)}</p>
        {character.lentTo && (
          <Button className="shrink-0" busy={pending} onClick={() => send({ type: "lend", character: id, to: null })}>
            End the loan
          </Button>
        )}
      </div>
      {holds && others.length > 0 && (
        <div className="flex flex-wrap items-end gap-2">
          <Select
            label="Another player"
            className="grow basis-32"
            value={to}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">Choose…</option>
            {others.map(([seat, { name }]) => (
              <option key={seat} value={seat}>
                {name}
              </option>
            ))}
          </Select>
          <Button
            className="h-10"
            disabled={!to || to === character.lentTo}
            busy={pending}
            onClick={() => send({ type: "lend", character: id, to })}
          >
            Lend
          </Button>
          <Button
            className="h-10"
            disabled={!to}
            busy={pending}
            onClick={() => send({ type: "hand-over", character: id, to })}
          >
            Hand over
          </Button>
          <p className="w-full text-ink-3 text-xs">
            On loan, both of them play it. Handing over is for good.
            {character.visibility !== "open" && ` Either way, the whole table will then see all of ${character.name}.`}
          </p>
        </div>
      )}
    </div>
  );
}
