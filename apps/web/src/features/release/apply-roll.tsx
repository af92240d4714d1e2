import type { ToldLine } from "@dweomer/events";
import { placeOf } from "@dweomer/events/timeline";
import { HeartPulse } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useTable } from "../../client/context";
import { Button } from "../../ui/button";

const AmountDialog = lazy(async () => ({ default: (await import("./amount-dialog")).AmountDialog }));

/** Lets the DM apply a roll's total as damage or healing. Nobody else sees it. */
export function ApplyRoll({ line }: { line: ToldLine }): ReactNode {
  const { total = 0, rolls } = line;
  const { viewer, live } = useTable();
  const [open, setOpen] = useState(false);
  if (!live || viewer.role !== "dm" || total < 1) return null;
  return (
    <>
      <Button title="As damage or healing" onClick={() => setOpen(true)}>
        <HeartPulse /> Apply {total}
      </Button>
      <Suspense>
        {open && (
          <AmountDialog total={total} from={placeOf(line)} roller={rolls?.[0]?.who} onClose={() => setOpen(false)} />
        )}
      </Suspense>
    </>
  );
}
