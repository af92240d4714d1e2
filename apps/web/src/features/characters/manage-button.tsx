import { UserCog } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button";

export const LazyCharacterDialog = dynamic(async () => (await import("./character-dialog")).CharacterDialog, {
  loading: () => null,
});

export function ManageButton({ id }: { id: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" aria-label="Manage" title="Manage" onClick={() => setOpen(true)}>
        <UserCog />
      </Button>
      {open && <LazyCharacterDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
