import type { ReactNode } from "react";
import { orThrow } from "../../client/api";
import { useTable, useTableApi } from "../../client/context";
import { DownloadButton } from "../sessions/download-button";
import { ConfirmDelete } from "./confirm-delete";

export function DeleteTable({ onClose }: { onClose: () => void }): ReactNode {
  const { name } = useTable().view;
  const api = useTableApi();
  return (
    <ConfirmDelete name={name} act={() => orThrow(api.post("delete", { name }))} onClose={onClose}>
      <p>Its characters, log and links go, for everyone. Only an exported file can bring it back.</p>
      <DownloadButton path="export">Export it first</DownloadButton>
    </ConfirmDelete>
  );
}
