import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useBack } from "./back";
import { Button } from "./button";
import { ToastOutlet } from "./toast";

export interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  children: ReactNode;
  footer?: ReactNode;
  wide?: boolean;
  /** Room for two columns. */
  widest?: boolean;
  /** Whether closing it would lose something. By default it would if it has a footer, and a control has been changed. */
  unsaved?: boolean;
}

const FOOTER =
  "flex flex-col-reverse gap-2 border-t px-5 py-4 sm:flex-row sm:items-center sm:justify-end sm:rounded-b-lg sm:px-7";

function DiscardQuestion({ onKeep, onDiscard }: { onKeep(): void; onDiscard(): void }): ReactNode {
  return (
    <div className={`${FOOTER} border-lamp bg-lit`}>
      <p role="alert" className="font-semibold max-sm:order-last sm:mr-auto">
        Discard what you have entered?
      </p>
      <Button onClick={onDiscard}>Discard</Button>
      <Button autoFocus variant="main" onClick={onKeep}>
        Keep editing
      </Button>
    </div>
  );
}

/**
 * A bottom sheet on a phone. A child marked `data-autofocus` takes the focus as it opens. A tap outside, Escape and
 * Back close it, but are often slips, so they ask first if anything would be lost.
 */
export function Dialog({ open, ...props }: DialogProps): ReactNode {
  return open && <OpenDialog {...props} />;
}

function OpenDialog({ onClose, title, children, footer, wide, widest, unsaved }: Omit<DialogProps, "open">): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  const opener = useRef<Element>(null);
  const [changed] = useState(() => new Set<Node>());
  const [asking, setAsking] = useState(false);

  function wouldLose(): boolean {
    const sent = content.current?.querySelector("button[aria-busy]");
    return !sent && (unsaved ?? (Boolean(footer) && [...changed].some((each) => content.current?.contains(each))));
  }

  function dismiss(): void {
    if (wouldLose()) setAsking(true);
    else onClose();
  }

  function keep(): void {
    setAsking(false);
    content.current?.focus();
  }

  useBack(true, dismiss);
  useBack(asking, keep);
  const warn = useEffectEvent((event: Event) => wouldLose() && event.preventDefault());
  useEffect(() => {
    const listener = (event: Event): void => void warn(event);
    addEventListener("beforeunload", listener);
    return () => removeEventListener("beforeunload", listener);
  }, []);

  function takeFocus(event: Event): void {
    event.preventDefault();
    opener.current = document.activeElement;
    if (content.current?.contains(opener.current)) return;
    (content.current?.querySelector<HTMLElement>("[data-autofocus]") ?? content.current)?.focus();
  }

  function returnFocus(): void {
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  return (
    <Radix.Root open onOpenChange={dismiss}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex items-end justify-center bg-scrim sm:items-center sm:p-6">
          <Radix.Content
            ref={content}
            aria-describedby={undefined}
            onOpenAutoFocus={takeFocus}
            onCloseAutoFocus={returnFocus}
            onChange={({ target }) => {
              changed.add(target);
              setAsking(false);
            }}
            className={clsx(
              "flex max-h-[92dvh] w-full animate-rise flex-col rounded-t-xl border-edge border-t bg-surface",
              "pb-[env(safe-area-inset-bottom)] shadow-float outline-none sm:rounded-lg sm:border",
              widest ? "sm:max-w-[68rem]" : wide ? "sm:max-w-3xl" : "sm:max-w-lg",
            )}
          >
            <div className="flex items-start justify-between gap-3 px-5 pt-5 pb-2 sm:px-7 sm:pt-6">
              <Radix.Title className="wrap-anywhere min-w-0 font-medium font-serif text-2xl">{title}</Radix.Title>
              <Button variant="quiet" aria-label="Close" className="-mr-2" onClick={onClose}>
                <X />
              </Button>
            </div>
            <div
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a body that holds no control must still scroll by keyboard
              tabIndex={0}
              className="min-h-0 overflow-y-auto overscroll-contain -outline-offset-2 px-5 pt-1 pb-5 sm:px-7 sm:pb-6"
            >
              {children}
            </div>
            {footer && (
              <div hidden={asking} className={`${FOOTER} bg-ground`}>
                {footer}
              </div>
            )}
            {asking && <DiscardQuestion onKeep={keep} onDiscard={onClose} />}
            <ToastOutlet />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
