import type { OpenedTable } from "@dweomer/events";
import { useMutation } from "@tanstack/react-query";
import { Sparkles, Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { createApi, orThrow } from "../../client/api";
import { leaveFor } from "../../client/leave-page";
import { tablePath } from "../../client/stored-keys";
import { upload } from "../../client/upload";
import { Button } from "../../ui/button";

/** The sample table, and for the host a table from a file. */
export function OtherWays({ hostKey }: { hostKey?: string }): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState(0);
  const sample = useMutation({
    mutationFn: () => orThrow(createApi("/api", hostKey).post<OpenedTable>("tables/sample", {})),
    onSuccess: ({ table, keys }) => leaveFor(tablePath(table, keys.dm)),
  });
  const importing = useMutation({
    mutationFn: (file: File) => orThrow(upload<OpenedTable>("/api/tables/import", hostKey ?? "", file, setSent)),
    onSuccess: ({ table, keys }) => leaveFor(tablePath(table, keys.dm, { dialog: "invite" })),
  });

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    // Otherwise choosing the same file again, once it is mended, would be no change.
    target.value = "";
    setSent(0);
    if (file) importing.mutate(file);
  }

  return (
    <div className="mt-5 flex flex-col gap-3 border-t pt-5">
      <div className="flex flex-wrap gap-2 *:min-h-10 *:flex-1 *:whitespace-nowrap">
        <Button busy={sample.isPending} onClick={() => sample.mutate()}>
          <Sparkles /> {sample.isPending ? "Playing its session…" : "Open the sample table"}
        </Button>
        {hostKey && (
          <Button busy={importing.isPending} onClick={() => chooser.current?.click()}>
            <Upload /> Import a table
          </Button>
        )}
      </div>
      <input ref={chooser} type="file" hidden onChange={choose} />
      {importing.isPending && (
        <label className="flex flex-col gap-1 text-ink-2 text-sm">
          {sent < 1 ? `Sending ${importing.variables.name}…` : "Checking every line…"}
          <progress value={sent < 1 ? sent : undefined} className="w-full accent-lamp" />
        </label>
      )}
      <div role="alert" className="wrap-anywhere text-hp text-sm empty:hidden">
        {sample.error && <p>{sample.error.message}</p>}
        {importing.error && (
          <p>
            <b className="block font-semibold">{importing.variables?.name} was not imported.</b>{" "}
            {importing.error.message}
          </p>
        )}
      </div>
    </div>
  );
}
