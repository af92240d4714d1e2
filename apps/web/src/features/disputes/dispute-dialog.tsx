import type { ToldLine } from "@dweomer/events";
import type { ReactNode } from "react";
import { Sentence } from "../lines/sentence";
import { NoteDialog } from "./note-dialog";

export function DisputeDialog({ line, onClose }: { line: ToldLine; onClose: () => void }): ReactNode {
  return (
    <NoteDialog
      required
      title="Dispute this"
      label="What looks wrong?"
      submit="Ask the DM"
      draftOf={(note) => ({ type: "dispute", entry: line.seq, note })}
      onClose={onClose}
    >
      <Sentence line={line} />
    </NoteDialog>
  );
}
