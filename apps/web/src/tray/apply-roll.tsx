import { HeartPulse } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useTable } from "../table/context";
import { Button } from "../ui/button";

const ApplyDialog = lazy(async () => ({ default: (await import("./apply-dialog")).ApplyDialog }));

/** The DM's way from a roll's total to damage or healing. It shows nothing to anyone else. */
export function ApplyRoll({ total }: { total: number }): ReactNode {
  const { viewer, live } = useTable();
  const [open, setOpen] = useState(false);
  if (!live || viewer.role !== "dm" || total < 1) return null;
  return (
    <>
      <Button title="As damage or healing" onClick={() => setOpen(true)}>
        <HeartPulse /> Apply {total}
      </Button>
      <Suspense>{open && <ApplyDialog total={total} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
