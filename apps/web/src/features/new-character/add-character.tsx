import { UserPlus } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button, type ButtonProps } from "../../ui/button";

const NewCharacterDialog = lazy(async () => ({
  default: (await import("./new-character-dialog")).NewCharacterDialog,
}));

export function AddCharacter({ children, ...button }: ButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)} {...button}>
        <UserPlus /> {children}
      </Button>
      <Suspense>{open && <NewCharacterDialog open onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
