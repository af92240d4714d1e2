import { FileUp } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "../../ui/button";

const BringDialog = dynamic(async () => (await import("./bring-dialog")).BringDialog, { loading: () => null });

export function BringButton(button: ButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)} {...button}>
        <FileUp /> Bring one from a file
      </Button>
      {open && <BringDialog onClose={() => setOpen(false)} />}
    </>
  );
}
