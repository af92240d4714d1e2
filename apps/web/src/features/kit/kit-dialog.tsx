import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import type { Subject } from "../members/subject";
import { KitInputs } from "./kit-inputs";
import { ProfileInputs } from "./profile-inputs";
import { kitChanges, profileChanges, rowsOf } from "./rows";

/** Sets up all that a character has beside hit points and spells. */
export function KitDialog({ subject: { id, character }, onClose }: { subject: Subject; onClose(): void }): ReactNode {
  const form = useId();
  const { send, pending } = useSend();
  const [before] = useState(() => ({ profile: character.profile ?? {}, rows: rowsOf(character) }));
  const [profile, setProfile] = useState(before.profile);
  const [rows, setRows] = useState(before.rows);
  const changes = { profile: profileChanges(before.profile, profile), ...kitChanges(before.rows, rows) };
  const isChanged = Object.values(changes).some(Boolean);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!isChanged || !isRefused(await send({ type: "update-character", character: id, ...changes }))) onClose();
  }

  const footer = (
    <Button type="submit" form={form} variant="main" className="min-h-10" busy={pending}>
      Save
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title={`${character.name}’s sheet`} footer={footer} unsaved={isChanged}>
      <form id={form} onSubmit={submit} className="flex flex-col gap-3">
        <ProfileInputs asked={["className", "level"]} profile={profile} onChange={setProfile} />
        {Object.keys(character.casters).length > 0 && (
          <p className="-mt-2 text-ink-3 text-xs">
            A casting class has its own level. Give one here for another class.
          </p>
        )}
        <ProfileInputs asked={["armourClass", "save", "speed", "stats"]} profile={profile} onChange={setProfile} />
        <KitInputs rows={rows} onChange={setRows} />
      </form>
    </Dialog>
  );
}
