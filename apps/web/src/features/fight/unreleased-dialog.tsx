import type { Draft } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import type { ReactNode } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Prose } from "../../ui/prose";
import type { Unreleased } from "../combat/order";

interface UnreleasedDialogProps {
  spells: Unreleased[];
  /** Goes on as the DM had asked, leaving the spells in hand. */
  onHold(): void;
  onClose(): void;
}

/** C11: a spell that is passed over carries into the next round, which is seldom what anyone meant. */
export function UnreleasedDialog({ spells, onHold, onClose }: UnreleasedDialogProps): ReactNode {
  const { send, pending } = useSend();
  const them = spells.length > 1 ? "them" : "it";

  async function release(): Promise<void> {
    const drafts = spells.map(({ id }): Draft => ({ type: "release", character: id }));
    for (const draft of drafts) if (isRefused(await send(draft))) return;
    onClose();
  }

  const footer = (
    <>
      <Button size="touch" onClick={onHold}>
        Hold {them} and go on
      </Button>
      <Button data-autofocus variant="main" size="touch" busy={pending} onClick={release}>
        Release {them}
      </Button>
    </>
  );
  return (
    <Dialog open onClose={onClose} title="Not yet released" footer={footer}>
      {spells.map(({ id, name, spell }) => (
        <p key={id} className="wrap-anywhere font-serif text-prose">
          <Prose prose={[{ name }, " is still casting ", { spell }, "."]} />
        </p>
      ))}
      <p className="mt-2 text-ink-2 text-sm">
        A held spell carries over to the next round, and a blow can still break it.
      </p>
    </Dialog>
  );
}
