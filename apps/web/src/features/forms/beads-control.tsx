import { clsx } from "clsx";
import { type ReactNode, useId } from "react";
import type { ControlProps } from "./controls";

/** Tapping a bead takes it and all those before it. */
export function BeadsControl({ field, answer, onAnswer }: ControlProps<"beads">): ReactNode {
  const name = useId();
  const taken = Number(answer);
  return (
    <div role="radiogroup" aria-label={field.label}>
      <p className="font-semibold text-ink-2 text-sm">
        {field.label}: {taken} of {field.max}
      </p>
      <div className="my-1 flex flex-wrap">
        {Array.from({ length: field.max + 1 }, (_, count) => count).map((count) => (
          <label key={count} className="relative grid size-9 place-items-center">
            <input
              type="radio"
              name={name}
              className="absolute inset-0 cursor-pointer appearance-none rounded-full"
              checked={count === taken}
              onChange={() => onAnswer(count)}
            />
            <span
              className={clsx(
                "grid place-items-center rounded-full text-xs",
                count > 0 && count <= taken
                  ? "size-8 bg-mana font-semibold text-ground"
                  : "size-6 border border-edge text-ink-3",
              )}
            >
              {count}
            </span>
          </label>
        ))}
      </div>
      <p className="text-ink-3 text-xs">{field.hint}</p>
    </div>
  );
}
