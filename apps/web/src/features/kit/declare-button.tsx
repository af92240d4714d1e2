import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "../../ui/button";

const DeclareDialog = dynamic(async () => (await import("./declare-dialog")).DeclareDialog, { loading: () => null });

export function DeclareButton({ characters, ...button }: ButtonProps & { characters: string[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)} {...button} />
      {open && <DeclareDialog characters={characters} onClose={() => setOpen(false)} />}
    </>
  );
}
