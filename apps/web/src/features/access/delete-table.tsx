import { type ReactNode, useState } from "react";
import { orThrow } from "../../client/api";
import { useTable, useTableApi } from "../../client/context";
import { Input } from "../../ui/input";
import { DownloadButton } from "../sessions/download-button";
import { Question } from "./question";

export function DeleteTable({ onClose }: { onClose: () => void }): ReactNode {
  const { view } = useTable();
  const api = useTableApi();
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  return (
    <Question
      title="Delete the table?"
      yes="Delete for good"
      disabled={name !== view.name}
      act={() => orThrow(api.post("delete", { name }))}
      onClose={onClose}
    >
      <p>Its characters, log and links go, for everyone. Only an exported file can bring it back.</p>
      <DownloadButton path="export">Export it first</DownloadButton>
      <Input
        label="The table's name"
        hint={<span className="wrap-anywhere">Type “{view.name}” to confirm.</span>}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Question>
  );
}
