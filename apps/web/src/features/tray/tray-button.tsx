import { Dices } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button } from "../../ui/button";

const TrayDialog = lazy(async () => ({ default: (await import("./tray-dialog")).TrayDialog }));

export function TrayButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-label="Dice tray" title="Dice tray" onClick={() => setOpen(true)}>
        <Dices />
      </Button>
      <Suspense>{open && <TrayDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
