import type { SystemFile } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { Dialog } from "../../ui/dialog";
import { WhatIf } from "./what-if";

/** A what-if under a draft, which leaves the editor open behind it. */
export function WhatIfDialog({ draft, onClose }: { draft: SystemFile; onClose: () => void }): ReactNode {
  const [session, setSession] = useState(useTable().view.session?.number ?? 1);
  return (
    <Dialog open wide onClose={onClose} title={`What if we had played ${draft.name}?`}>
      <WhatIf session={session} onSession={setSession} draft={draft} />
    </Dialog>
  );
}
