import { is } from "@dweomer/rules/engine/statechart/activity";
import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { CastButton } from "../cards/card-controls";
import { Cards } from "../cards/party";
import { CastingStep } from "../casting/casting";
import { isCaster } from "../members/casters";
import { SpellPanel } from "../release/spell-panel";
import { type Row, soleSubject } from "./row";

/** What the DM does with the row whose moment it is. Its next step is the one gold button. */
function Step({ row }: { row: Row }): ReactNode {
  const { send, pending } = useSend();
  const subject = soleSubject(row);
  if (subject?.character.release)
    return (
      <div className="min-w-0 grow">
        <SpellPanel subject={subject} />
      </div>
    );
  const casting = subject?.character.casting;
  if (subject && casting) return <CastingStep {...{ subject, casting }} />;
  const characters = row.fighters.filter(({ turn }) => turn === "now").map(({ id }) => id);
  const casts = subject && is(subject.character, "free") && isCaster(subject.character);
  return (
    <>
      {subject &&
        Object.entries(subject.character.favouriteRolls ?? {}).map(([label, { notation }]) => (
          <Button key={label} onClick={() => send({ type: "roll", character: subject.id, notation, label })}>
            <Dices /> {label} <span className="font-normal text-ink-3">{notation}</span>
          </Button>
        ))}
      <p className="wrap-anywhere min-w-0 flex-1 font-serif text-ink-2 italic">{row.subjects[0]?.character.note}</p>
      {casts && <CastButton subject={subject} />}
      <Button
        variant="main"
        data-next-step
        className="w-36"
        busy={pending}
        onClick={() => send({ type: "end-turn", characters })}
      >
        Done
      </Button>
    </>
  );
}

/** Under a row, for the DM: its step when it is due, and its characters' whole cards when it is unfolded. */
export function OpenRow({ row, due, unfolded }: { row: Row; due: boolean; unfolded: boolean }): ReactNode {
  return (
    <div className="flex flex-col gap-2 border-t py-2 in-columns:ml-10.5">
      {due && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Step row={row} />
        </div>
      )}
      {unfolded && <Cards characters={Object.fromEntries(row.fighters.map(({ id, character }) => [id, character]))} />}
    </div>
  );
}
