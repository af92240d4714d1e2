import { type ReactNode, useEffect } from "react";
import { markDead } from "../../client/stored-keys";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";

const ASK_EVERY_MS = 2_000;

interface AwaitDmProps {
  table: string;
  claimKey: string;
  code: string;
  /** Asks the server what the key opens by now. */
  check(): unknown;
}

/** A device that has asked for its old seat waits here. It has no socket yet, so it keeps asking. */
export function AwaitDm({ table, claimKey, code, check }: AwaitDmProps): ReactNode {
  const invited = !["", claimKey].includes(location.hash.slice(1));
  useEffect(() => {
    const timer = setInterval(check, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [check]);

  function giveUp(): void {
    markDead(table, claimKey);
    location.reload();
  }

  return (
    <Notice heading="h1" title="Waiting for the DM">
      <p>Tell the DM this number. Their screen shows it too.</p>
      <p className="font-medium font-serif text-5xl text-ink tabular-nums tracking-widest">{code}</p>
      <p className="text-ink-3 text-sm">
        Your seat opens as soon as they say yes. You can close this page and come back.
      </p>
      {invited && (
        <Button variant="quiet" onClick={giveUp}>
          That is not my seat after all
        </Button>
      )}
    </Notice>
  );
}
