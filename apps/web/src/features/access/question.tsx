import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";

export interface Asked {
  title: string;
  /** What follows from a yes. */
  children: ReactNode;
  /** The label of the button that does it. */
  yes: string;
  disabled?: boolean;
  /** It throws to leave the question open, with its message shown. */
  act(): Promise<unknown>;
}

/** Asks before something that no undo takes back. */
export function Question({ title, children, yes, disabled, act, onClose }: Asked & { onClose: () => void }): ReactNode {
  const acting = useMutation({ mutationFn: act, onSuccess: onClose });
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="main" disabled={disabled} busy={acting.isPending} onClick={() => acting.mutate()}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog open onClose={onClose} title={title} footer={footer}>
      <div className="flex flex-col gap-4 text-ink-2">{children}</div>
      {acting.error && (
        <p role="alert" className="mt-3 text-hp text-sm">
          {acting.error.message}
        </p>
      )}
    </Dialog>
  );
}
