import type { HostStatus, OpenedTable } from "@dweomer/events";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { LifeBuoy, Trash2, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createApi, orThrow } from "../../client/api";
import { tablePath } from "../../client/stored-keys";
import { Button } from "../../ui/button";
import { ConfirmDelete } from "../access/confirm-delete";
import { useHostStatus } from "../safety/queries";
import { sizeText } from "../safety/words";

type Troubled = HostStatus["troubles"][number];

/** Many evenings of play fit in this, so the warning comes in good time. */
export const LOW_SPACE_BYTES = 200_000_000;

function Alert({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="flex animate-rise gap-3 rounded-lg border border-hp bg-surface p-4 sm:p-5">
      <TriangleAlert className="mt-1 size-5 shrink-0 text-hp" />
      <div className="flex min-w-0 flex-1 flex-col items-start gap-2 text-ink-2">
        <h2 className="wrap-anywhere font-medium font-serif text-ink text-xl">{title}</h2>
        {children}
      </div>
    </li>
  );
}

interface HarmedTableProps {
  troubled: Troubled;
  hostKey: string;
  folder?: string;
  onDelete(): void;
}

function HarmedTable({
  troubled: { table, name, kind, message },
  hostKey,
  folder,
  onDelete,
}: HarmedTableProps): ReactNode {
  const rescuing = useMutation({
    mutationFn: () => orThrow(createApi("/api/host", hostKey).post<OpenedTable>(`tables/${table}/rescue`, {})),
    onSuccess: (copy) => location.assign(tablePath(copy.table, copy.keys.dm, { dialog: "invite" })),
  });
  return (
    <Alert title={`${name} is ${kind}`}>
      <p>{message}</p>
      {kind === "stopped" && (
        <>
          <p>You can play on in a copy, from just before that point. Everyone gets new links.</p>
          <div className="my-1 flex flex-wrap gap-2">
            <Button busy={rescuing.isPending} onClick={() => rescuing.mutate()}>
              <LifeBuoy /> {rescuing.isPending ? "Copying…" : "Play on in a copy"}
            </Button>
            <Button aria-label={`Delete ${name}`} onClick={onDelete}>
              <Trash2 /> Delete
            </Button>
          </div>
          {rescuing.error && <p className="text-hp text-sm">{rescuing.error.message}</p>}
        </>
      )}
      <details className="text-sm">
        <summary className="w-fit">Ways to get all of it back</summary>
        <ul className="mt-2 flex list-disc flex-col gap-1.5 pl-5">
          {folder && (
            <li>
              If you keep a backup somewhere else, put it in the <i>backups</i> folder inside{" "}
              <i className="wrap-anywhere">{folder}</i>, under the name it came with. Start Dweomer again, and it takes
              what is missing from there.
            </li>
          )}
          <li>If the DM has exported this table, import that file below.</li>
          <li>Until then it can stay as it is. It does the other tables no harm.</li>
        </ul>
      </details>
    </Alert>
  );
}

function UnsavedTables({ unsaved, onDelete }: { unsaved: Troubled[]; onDelete?(troubled: Troubled): void }): ReactNode {
  return (
    <Alert title="Play cannot be saved">
      <p>{unsaved[0]?.message}</p>
      <p>
        Nothing played so far is lost, and play resumes by itself.
        {onDelete && " Delete some other files on that computer, or a table that you no longer need."}
      </p>
      <ul aria-label="Tables that cannot be saved" className="max-h-64 w-full overflow-y-auto">
        {unsaved.map((troubled) => (
          <li key={troubled.table} className="flex min-h-touch items-center gap-3 border-t">
            <span className="flex-1 truncate font-medium font-serif text-ink text-lg">{troubled.name}</span>
            {onDelete && (
              <Button aria-label={`Delete ${troubled.name}`} onClick={() => onDelete(troubled)}>
                <Trash2 /> Delete
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Alert>
  );
}

/** Whatever needs the host's attention. It shows nothing while all is well. */
export function HostAlerts({ hostKey }: { hostKey: string }): ReactNode {
  const queries = useQueryClient();
  const { data: { disk, troubles = [] } = {} } = useHostStatus(hostKey);
  const [deleting, setDeleting] = useState<Troubled>();
  const unsaved = troubles.filter(({ kind }) => kind === "unsaved");
  const harmed = troubles.filter(({ kind }) => kind !== "unsaved");

  async function remove({ table, name }: Troubled): Promise<void> {
    await orThrow(createApi("/api/host", hostKey).post(`tables/${table}/delete`, { name }));
    await queries.invalidateQueries();
  }

  return (
    <>
      <ul aria-label="Needs your attention" aria-live="polite" className="flex flex-col gap-3 empty:hidden">
        {unsaved.length > 0 && <UnsavedTables unsaved={unsaved} onDelete={disk && setDeleting} />}
        {harmed.map((each) => (
          <HarmedTable
            key={each.table}
            troubled={each}
            hostKey={hostKey}
            folder={disk?.folder}
            onDelete={() => setDeleting(each)}
          />
        ))}
        {disk?.backupFault && unsaved.length === 0 && (
          <Alert title="Backups are failing">
            <p>{disk.backupFault} Play is still being saved, and Dweomer keeps trying.</p>
          </Alert>
        )}
        {disk && disk.freeBytes < LOW_SPACE_BYTES && unsaved.length === 0 && (
          <Alert title="The disk is nearly full">
            <p>Only {sizeText(disk.freeBytes)} is left. Delete some files on that computer before play has to wait.</p>
          </Alert>
        )}
      </ul>
      {deleting && (
        <ConfirmDelete name={deleting.name} act={() => remove(deleting)} onClose={() => setDeleting(undefined)}>
          <p>Its characters, log and links go, for everyone. The other tables are not touched.</p>
        </ConfirmDelete>
      )}
    </>
  );
}
