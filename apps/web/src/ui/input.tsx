import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

/** The look of anything typed into. Its text stays at 16 pixels, below which a phone zooms in. */
export const CONTROL =
  "min-h-10 w-full min-w-0 rounded-md border border-edge bg-well px-3 text-base text-ink disabled:opacity-45 pointer-coarse:min-h-11 focus-visible:outline-offset-0 aria-invalid:border-hp";

interface Labels {
  label: string;
  hint?: ReactNode;
  /** Takes the place of the hint. */
  error?: string;
  /** For the label and the control together. */
  className?: string;
}

interface Wiring {
  id: string;
  "aria-describedby"?: string;
  "aria-invalid"?: true;
}

/** Ties a label and a hint to any control. */
export function Labelled({
  label,
  hint,
  error,
  className,
  children,
}: Labels & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className="font-semibold text-ink-2 text-sm">
        {label}
      </label>
      {children({ id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": error ? true : undefined })}
      {note && (
        <p id={`${id}-note`} className={clsx("text-xs", error ? "text-hp" : "text-ink-3")}>
          {note}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hint, error, className, ...rest }: Labels & ComponentProps<"input">): ReactNode {
  return (
    <Labelled {...{ label, hint, error, className }}>
      {(wiring) => <input autoComplete="off" className={CONTROL} {...wiring} {...rest} />}
    </Labelled>
  );
}

/** A native select: its children are `<option>`s. */
export function Select({ label, hint, error, className, ...rest }: Labels & ComponentProps<"select">): ReactNode {
  return (
    <Labelled {...{ label, hint, error, className }}>
      {(wiring) => <select className={CONTROL} {...wiring} {...rest} />}
    </Labelled>
  );
}

/** A native checkbox: it takes `checked` and `onChange`. */
export function Toggle({
  label,
  hint,
  className,
  ...rest
}: Omit<Labels, "error"> & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className={clsx("grid grid-cols-[auto_1fr] items-center gap-x-3", className)}>
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-note` : undefined}
        className="size-5 accent-lamp"
        {...rest}
      />
      <label htmlFor={id} className="wrap-anywhere py-1 pointer-coarse:py-2.5">
        {label}
      </label>
      {hint && (
        <p id={`${id}-note`} className="col-start-2 text-ink-3 text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}
