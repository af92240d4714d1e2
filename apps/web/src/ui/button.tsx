import { clsx } from "clsx";
import type { ComponentProps, MouseEvent, ReactNode } from "react";

const VARIANTS = {
  main: "bg-lamp text-on-lamp enabled:hover:brightness-110",
  plain: "border border-edge text-ink enabled:hover:bg-raised",
  quiet: "text-ink-2 enabled:hover:bg-raised enabled:hover:text-ink",
};

const SIZES = {
  normal: "min-h-control rounded-md px-3 text-sm pointer-coarse:min-h-11 pointer-coarse:min-w-11",
  touch: "min-h-touch rounded-lg px-4 text-prose",
};

/** The look of a small button amid text. It takes a thumb's room without moving its neighbours. */
export const ASIDE =
  "relative -mx-2 -my-1 inline-block shrink-0 rounded-md px-2 py-1 font-normal text-ink-3 underline decoration-dotted underline-offset-2 -outline-offset-2 hover:text-ink pointer-coarse:-my-3.5 pointer-coarse:py-3.5";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  /** Its command is on its way. It keeps the focus, and takes no clicks. */
  busy?: boolean;
}

export function Button({
  variant = "plain",
  size = "normal",
  busy,
  className,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  function click(event: MouseEvent<HTMLButtonElement>): void {
    if (busy) event.preventDefault();
    else onClick?.(event);
  }
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      onClick={click}
      className={clsx(
        "inline-flex select-none items-center justify-center gap-2 font-semibold transition",
        "enabled:active:scale-[0.98] disabled:opacity-45 aria-busy:animate-pulse [&>.lucide]:size-4 [&>svg]:shrink-0",
        VARIANTS[variant],
        SIZES[size],
        className,
      )}
      {...rest}
    />
  );
}
