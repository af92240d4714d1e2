import type { ToldLine } from "@dweomer/events";
import type { ReactNode } from "react";
import { Dialog } from "../../ui/dialog";
import { Waiting } from "../../ui/notice";
import { Sentence } from "../lines/sentence";
import { LaterActions, verdictText } from "./actions";
import { useProposal } from "./proposal";
import { Verdict } from "./verdict";
import { WhatChanges } from "./what-changes";
import { WillRead } from "./will-read";

/** Takes back the newest correction of a line, and keeps what has been played or corrected since. */
export function TakeBackDialog({ line, onClose }: { line: ToldLine; onClose(): void }): ReactNode {
  const proposal = useProposal({ type: "amend", entry: line.seq, takeBack: true }, onClose);
  const { preview, refusal } = proposal;
  const footer = (
    <Verdict proposal={proposal} onClose={onClose}>
      {verdictText("Take back", "the correction", preview?.later)}
    </Verdict>
  );
  return (
    <Dialog open wide onClose={onClose} title="Take back the correction" footer={footer}>
      <Sentence line={line} />
      <div className="mt-3 flex flex-col gap-5">
        {preview ? (
          <>
            <WillRead preview={preview} />
            <WhatChanges preview={preview} />
          </>
        ) : (
          <Waiting error={refusal && new Error(refusal.message)}>Working out what would change…</Waiting>
        )}
      </div>
      <LaterActions later={preview?.later} />
    </Dialog>
  );
}
