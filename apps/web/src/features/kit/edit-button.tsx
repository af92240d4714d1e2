import { Pencil } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "../../ui/button";
import type { Subject } from "../members/subject";

const KitDialog = dynamic(async () => (await import("./kit-dialog")).KitDialog, { loading: () => null });

export function EditKitButton({ subject, ...button }: ButtonProps & { subject: Subject }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)} {...button}>
        <Pencil /> Edit the sheet
      </Button>
      {open && <KitDialog subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}
