import { isRefused } from "@dweomer/events/refusal";
import { titleOf } from "@dweomer/events/title";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Labelled } from "../../ui/input";
import { Prose } from "../../ui/prose";
import { ControlChoice } from "../new-character/control-choice";
import type { Control, NewCharacter } from "../new-character/plan";
import { usePreview } from "../new-character/preview";
import { useBroughtSystems } from "./brought-systems";
import { readCharacterFile } from "./file";

/** Who is in the file, and the line that adding them would write, which says what has to change here. */
function Newcomer({ draft }: { draft: NewCharacter }): ReactNode {
  const { told, problem } = usePreview(draft);
  const casters = Object.fromEntries(draft.casters?.map((caster) => [caster.class, caster]) ?? []);
  const title = titleOf({ profile: draft.profile, casters });
  return (
    <p role="status" className="wrap-anywhere rounded-lg border bg-raised px-4 py-3 text-ink-3 text-sm">
      <span className="block font-medium font-serif text-ink text-xl">{draft.name}</span>
      {[title, `${draft.hp} hit points`].filter(Boolean).join(" · ")}
      <span className="mt-2 block font-serif text-ink text-prose empty:hidden">{told && <Prose prose={told} />}</span>
      <span className="mt-2 block text-hp empty:hidden">{problem}</span>
    </p>
  );
}

/** Brings a character that was saved at another table to this one. */
export function BringDialog({ onClose }: { onClose(): void }): ReactNode {
  const isDm = useTable().viewer.role === "dm";
  const { send, pending } = useSend();
  const [read, setRead] = useState<Awaited<ReturnType<typeof readCharacterFile>>>();
  const [control, setControl] = useState<Control>(isDm ? { visibility: "open" } : {});
  const [id] = useState(freshId);
  const { draft, question } = useBroughtSystems(
    !read || isRefused(read) ? undefined : { ...read, type: "add-character", character: id },
  );

  async function bring(): Promise<void> {
    if (draft && !isRefused(await send({ ...draft, ...control }))) onClose();
  }

  const footer = (
    <Button variant="main" className="min-h-10" disabled={!draft} busy={pending} onClick={bring}>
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
        {question}
        {draft && <Newcomer draft={draft} />}
        {draft && isDm && <ControlChoice control={control} onChange={setControl} />}
      </div>
    </Dialog>
  );
}
