import type { Preview, ToldLine } from "@dweomer/events";
import type { ReactNode } from "react";
import { Sentence } from "../log/sentence";
import { isTold } from "../log/wording";
import { Dialog } from "../ui/dialog";
import { Waiting } from "../ui/notice";
import { Actions, actionsText } from "./actions";
import { useProposal } from "./proposal";
import { Verdict } from "./verdict";
import { WhatChanges } from "./what-changes";

function Listed({
  title,
  fate,
  listed,
}: {
  title: string;
  fate: "struck" | "restored";
  listed: Preview["struck"];
}): ReactNode {
  const actions = (listed?.lines ?? []).filter(isTold).map((line) => ({ line, fate }));
  return (
    <Actions title={title} aside={(listed?.more ? "More than " : "") + actionsText(actions.length)} actions={actions} />
  );
}

/** Shows what a rewind would change and whose actions would go. */
export function RewindDialog({ to, onClose }: { to: ToldLine; onClose: () => void }): ReactNode {
  const proposal = useProposal({ type: "rewind", to: to.batch?.last ?? to.seq }, onClose);
  const { preview, refusal } = proposal;
  const footer = (
    <Verdict proposal={proposal} onClose={onClose}>
      Rewind
    </Verdict>
  );
  return (
    <Dialog open wide onClose={onClose} title="Rewind to here" footer={footer}>
      <Sentence line={{ ...to, undone: false }} />
      <p className="mt-1 mb-5 text-ink-3 text-sm">The game becomes what it was just after this line.</p>
      {preview ? (
        <WhatChanges preview={preview} />
      ) : (
        <Waiting error={refusal && new Error(refusal.message)}>Working out what would change…</Waiting>
      )}
      <Listed title="Struck" fate="struck" listed={preview?.struck} />
      <Listed title="Standing again" fate="restored" listed={preview?.restored} />
    </Dialog>
  );
}
