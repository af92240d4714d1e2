import { X } from "lucide-react";
import { type ReactNode, useEffect, useId } from "react";
import { Button } from "./button";
import { createStore, useStore } from "./store";

const SHOWN_MS = 7_000;

interface Toast {
  message: string;
  offer?: string;
  close(taken: boolean): void;
}

const shown = createStore<Toast | undefined>(undefined);
const outlets = createStore<string[]>([]);

/** Shows a message in place of the last one. Resolves, as it goes, to whether its offer was taken. */
export function toast(message: string, offer?: string): Promise<boolean> {
  dismissToast();
  return new Promise((resolve) => {
    // An offer waits for its answer.
    const timer = offer ? undefined : setTimeout(dismissToast, SHOWN_MS);
    function close(taken: boolean): void {
      clearTimeout(timer);
      shown.set(undefined);
      resolve(taken);
    }
    shown.set({ message, offer, close });
  });
}

export function dismissToast(): void {
  shown.get()?.close(false);
}

export function isDialogOpen(): boolean {
  return outlets.get().length > 1;
}

/** The page has one, and so has each dialog. The newest shows the toast, which keeps it inside the focus trap. */
export function ToastOutlet(): ReactNode {
  const id = useId();
  const current = useStore(shown);
  const newest = useStore(outlets).at(-1);
  useEffect(() => {
    outlets.set([...outlets.get(), id]);
    return () => outlets.set(outlets.get().filter((other) => other !== id));
  }, [id]);

  if (!current || newest !== id) return null;
  return (
    <div
      role="alert"
      className="fixed inset-x-3 top-3 z-50 mx-auto flex w-fit max-w-[min(36rem,100%-1.5rem)] animate-rise items-center gap-2 rounded-lg border border-edge bg-raised py-2 pr-2 pl-4 shadow-float sm:top-18"
    >
      <p className="wrap-anywhere min-w-0">{current.message}</p>
      {current.offer && (
        <Button variant="main" className="shrink-0" onClick={() => current.close(true)}>
          {current.offer}
        </Button>
      )}
      <Button variant="quiet" aria-label="Dismiss" onClick={dismissToast}>
        <X />
      </Button>
    </div>
  );
}
