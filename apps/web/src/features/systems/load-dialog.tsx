import type { SystemFile, SystemSummary } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { Segments } from "../../ui/segments";
import { asAnother } from "./system-file";
import { UseSystemDialog } from "./use-system-dialog";

const WAYS = [
  { value: "beside", label: "Keep both" },
  { value: "replace", label: "Replace it" },
];

interface LoadDialogProps {
  file: SystemFile;
  systems: SystemSummary[];
  onClose(): void;
}

/** A loaded file takes the place of a system with its id only if the DM says so. */
export function LoadDialog({ file, systems, onClose }: LoadDialogProps): ReactNode {
  const [way, setWay] = useState("beside");
  const [atFirst] = useState(systems);
  const rival = atFirst.find(({ id }) => id === file.id);
  const system = rival && way === "beside" ? asAnother(file, atFirst) : file;
  return (
    <UseSystemDialog system={system} onClose={onClose} onUsed={onClose}>
      {rival && (
        <div className="flex flex-col gap-2">
          <p className="wrap-anywhere">
            This table already has “{rival.name}”
            {rival.own ? "." : ", which is built in, so the file is added beside it."}
          </p>
          {rival.own && <Segments label="The system that is here" choices={WAYS} chosen={way} onChoose={setWay} />}
        </div>
      )}
    </UseSystemDialog>
  );
}
