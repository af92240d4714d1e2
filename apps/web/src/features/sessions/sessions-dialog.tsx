import { isRefused } from "@dweomer/events/refusal";
import { Flag, Sunrise } from "lucide-react";
import type { ReactNode } from "react";
import { useSend, useTable } from "../../client/context";
import { goTo, type Place } from "../../client/place";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Waiting } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { DownloadButton } from "./download-button";
import { useSessions } from "./queries";
import { SessionRow } from "./session-row";

function Marking(): ReactNode {
  const { session } = useTable().view;
  const { send, pending } = useSend();

  async function begin(): Promise<void> {
    if (!isRefused(await send({ type: "begin-session" }))) toast("The session has begun.");
  }

  return (
    <div className="mb-2 flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
      <Button busy={pending} onClick={begin}>
        <Sunrise /> Begin a new session
      </Button>
      <Button busy={pending} disabled={session?.ended} onClick={() => send({ type: "end-session" })}>
        <Flag /> End this session
      </Button>
    </div>
  );
}

export function SessionsDialog({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const isDm = useTable().viewer.role === "dm";
  const { data, error } = useSessions();

  function go(place: Place): void {
    onClose();
    goTo(place);
  }

  const footer = isDm && (
    <>
      <p className="flex-1 text-ink-2 text-sm">The whole log in one file, secrets included. Any Dweomer can open it.</p>
      <DownloadButton path="export">Export the table</DownloadButton>
    </>
  );
  return (
    <Dialog open={open} onClose={onClose} title="Sessions" footer={footer}>
      <p className="mb-3 text-ink-2 text-sm">
        Open one for its recap. A new one begins by itself when play resumes after six idle hours.
      </p>
      {isDm && <Marking />}
      {!data && <Waiting error={error}>Finding the sessions…</Waiting>}
      <ol aria-label="Sessions">
        {data?.toReversed().map((session) => (
          <li key={session.number}>
            <SessionRow session={session} onGo={go} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
