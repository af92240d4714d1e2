import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Option } from "../sentences/form";

const BLANK = "relative max-w-full rounded-md";

/** The look of a blank that is chosen from a list. */
export const CHIP = `${BLANK} inline-flex min-h-control items-center gap-1.5 border bg-raised pr-2 pl-2.5 font-sans font-semibold text-ink text-sm leading-tight hover:border-edge pointer-coarse:min-h-11 [&>svg]:size-3.5 [&>svg]:shrink-0 [&>svg]:text-ink-3`;

interface TypedProps extends Omit<ComponentProps<"textarea">, "value" | "onChange"> {
  label: string;
  value: string;
  onChange(text: string): void;
  /** The look of its text. */
  face?: string;
  /** The colour of a dot before its text. */
  dot?: string;
}

/** One line of text, as wide as its words. It wraps when the page is narrower than that. */
export function Typed({ label, value, onChange, face, dot, className, ...rest }: TypedProps): ReactNode {
  const text = clsx(
    "wrap-anywhere whitespace-pre-wrap px-2.5 py-1 leading-5.5 pointer-coarse:py-2.5",
    dot && "pl-6",
    face,
  );
  return (
    <span
      className={clsx(
        "relative inline-grid",
        className ?? `${BLANK} min-w-11 max-w-fit! grow basis-56 border border-edge bg-well has-aria-invalid:border-hp`,
      )}
    >
      <span aria-hidden="true" className={clsx(text, "invisible mr-0.5")}>
        {value || rest.placeholder || " "}
      </span>
      {dot && <span className={`absolute inset-y-0 left-2.5 my-auto size-2 rounded-full bg-current ${dot}`} />}
      <textarea
        rows={1}
        aria-label={label}
        autoCapitalize="none"
        value={value}
        onChange={({ target }) => onChange(target.value.replace(/\s*\n\s*/g, " "))}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        className={clsx(
          text,
          "absolute inset-0 size-full resize-none overflow-hidden rounded-md text-ink focus-visible:outline-offset-0",
        )}
        {...rest}
      />
    </span>
  );
}

interface ChosenProps extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  label: string;
  value: unknown;
  options: Option[];
  onChange(value: unknown): void;
}

/** A native select, laid over a chip that is only as wide as the chosen words. */
export function Chosen({ label, value, options, onChange, ...rest }: ChosenProps): ReactNode {
  const isChosen = (option: Option): boolean => (option.value ?? false) === (value ?? false);
  // A file can name something that is gone, or that this table lacks.
  const all = options.some(isChosen) ? options : [...options, { value, words: String(value) }];
  const index = all.findIndex(isChosen);
  return (
    <span className={`${CHIP} outline-lamp has-aria-invalid:border-hp has-focus-visible:outline-2`}>
      <span aria-hidden="true" className="wrap-anywhere">
        {all[index]?.words}
      </span>
      <ChevronDown />
      <select
        aria-label={label}
        value={index}
        onChange={({ target }) => onChange(all[Number(target.value)]?.value)}
        className="absolute -inset-px size-[calc(100%+2px)] cursor-pointer bg-surface text-base opacity-0"
        {...rest}
      >
        {all.map(({ words }, each) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </span>
  );
}
