import { isRefused } from "@dweomer/events/refusal";
import { capitalised } from "@dweomer/events/words";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Labelled } from "../../ui/input";
import { ControlChoice } from "../new-character/control-choice";
import type { Control } from "../new-character/plan";
import { readCharacterFile } from "./file";

/** Brings a character that was saved at another table to this one. */
export function BringDialog({ onClose }: { onClose(): void }): ReactNode {
  const isDm = useTable().viewer.role === "dm";
  const { send, pending } = useSend();
  const [read, setRead] = useState<Awaited<ReturnType<typeof readCharacterFile>>>();
  const [control, setControl] = useState<Control>(isDm ? { visibility: "open" } : {});
  const character = isRefused(read) ? undefined : read;

  async function bring(): Promise<void> {
    if (!character) return;
    if (!isRefused(await send({ ...character, ...control, type: "add-character", character: freshId() }))) onClose();
  }

  const footer = (
    <Button variant="main" className="min-h-10" disabled={!character} busy={pending} onClick={bring}>
      Add to the table
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title="Bring a character" footer={footer}>
      <div className="flex flex-col gap-4">
        <Labelled label="Character file" hint="One that was saved from a Dweomer table.">
          {(wiring) => (
            <input
              {...wiring}
              type="file"
              accept=".json,application/json"
              className="min-w-0 text-ink-2 file:mr-3 file:min-h-10 file:cursor-pointer file:rounded-md file:border file:border-edge file:px-3 file:font-semibold file:text-ink file:text-sm"
              onChange={async ({ target }) => setRead(target.files?.[0] && (await readCharacterFile(target.files[0])))}
            />
          )}
        </Labelled>
        {isRefused(read) && (
          <p role="alert" className="wrap-anywhere text-hp">
            {read.refusal.message}
          </p>
        )}
        {character && (
          <p role="status" className="wrap-anywhere rounded-lg border bg-raised px-4 py-3 text-ink-3 text-sm">
            <span className="block font-medium font-serif text-ink text-xl">{character.name}</span>
            {character.casters?.map((caster) => `${capitalised(caster.class)} ${caster.level} · `)}
            {character.hp} hit points
          </p>
        )}
        {character && isDm && <ControlChoice control={control} onChange={setControl} />}
      </div>
    </Dialog>
  );
}
