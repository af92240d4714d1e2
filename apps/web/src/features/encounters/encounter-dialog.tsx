import type { Encounter } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { Plus } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Input } from "../../ui/input";
import { Waiting } from "../../ui/notice";
import { NO_MONSTER } from "../combat/monster-inputs";
import { useRulebook } from "../house-rules/rulebook";
import { draftOf, foeOf } from "./foe-draft";
import { FoeInputs } from "./foe-inputs";

export interface Editing {
  id: string;
  /** What the form opens with. */
  encounter?: Encounter;
}

export function EncounterDialog({ id, encounter, onClose }: Editing & { onClose(): void }): ReactNode {
  const form = useId();
  const { send, pending } = useSend();
  const { data, error } = useRulebook();
  const [name, setName] = useState(encounter?.name ?? "");
  const [opened] = useState(() => (encounter?.foes ?? [NO_MONSTER]).map(draftOf));
  const [drafts, setDrafts] = useState(opened);
  const systems = data?.systems ?? [];

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const foes = drafts.map((draft) => foeOf(draft, systems));
    if (!isRefused(await send({ type: "save-encounter", encounter: id, ...encounter, name, foes }))) onClose();
  }

  const footer = (
    <>
      <p className="text-ink-3 text-sm max-sm:hidden sm:mr-auto">The party learns nothing of it until it starts.</p>
      <Button type="submit" form={form} variant="main" className="min-h-10" busy={pending}>
        Save the encounter
      </Button>
    </>
  );
  const unsaved = drafts !== opened || name !== (encounter?.name ?? "");
  return (
    <Dialog open wide onClose={onClose} title="Prepare an encounter" footer={footer} unsaved={unsaved}>
      <form id={form} onSubmit={submit} className="flex flex-col gap-3">
        <Input
          label="Name of the encounter"
          placeholder="The guardroom"
          data-autofocus
          required
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {!data && (error ? <p role="alert">{error.message}</p> : <Waiting>Loading…</Waiting>)}
        {data &&
          drafts.map((draft) => (
            <FoeInputs
              key={draft.key}
              {...{ draft, systems }}
              focused={!opened.some(({ key }) => key === draft.key)}
              onChange={(change) =>
                setDrafts((held) => held.map((each) => (each.key === draft.key ? change(each) : each)))
              }
              onRemove={drafts.length > 1 ? () => setDrafts(drafts.filter((each) => each !== draft)) : undefined}
            />
          ))}
        <Button
          className="self-start"
          disabled={drafts.length >= LIMITS.foesPerEncounter}
          onClick={() => setDrafts([...drafts, draftOf(NO_MONSTER)])}
        >
          <Plus /> Another foe
        </Button>
      </form>
    </Dialog>
  );
}
