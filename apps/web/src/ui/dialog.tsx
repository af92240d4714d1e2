import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useRef } from "react";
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
}

/** A bottom sheet on a phone. A child marked `data-autofocus` takes the focus as it opens. */
export function Dialog({ open, onClose, title, children, footer, wide, widest }: DialogProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  const opener = useRef<Element>(null);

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
    <Radix.Root open={open} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex items-end justify-center bg-scrim sm:items-center sm:p-6">
          <Radix.Content
            ref={content}
            aria-describedby={undefined}
            onOpenAutoFocus={takeFocus}
            onCloseAutoFocus={returnFocus}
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
              <div className="flex flex-col-reverse gap-2 border-t bg-ground px-5 py-4 sm:flex-row sm:items-center sm:justify-end sm:rounded-b-lg sm:px-7">
                {footer}
              </div>
            )}
            <ToastOutlet />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
