import { type ReactNode, useId } from "react";

interface SegmentsProps<Value> {
  label: string;
  choices: { value: Value; label: string }[];
  chosen: Value | undefined;
  onChoose(value: NoInfer<Value>): void;
}

/** A few choices side by side. With only one there is nothing to choose, and nothing is drawn. */
export function Segments<Value extends string>({ label, choices, chosen, onChoose }: SegmentsProps<Value>): ReactNode {
  const name = useId();
  if (choices.length < 2) return null;
  return (
    <div role="radiogroup" aria-label={label} className="flex flex-wrap gap-0.5 rounded-md border bg-well p-0.5">
      {choices.map((choice) => (
        <label
          key={choice.value}
          className="relative grid min-h-control grow place-items-center rounded-md px-2.5 font-semibold text-ink-2 text-sm pointer-coarse:min-h-11 has-checked:bg-ink has-checked:text-ground"
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 cursor-pointer appearance-none rounded-md"
            checked={choice.value === chosen}
            onChange={() => onChoose(choice.value)}
          />
          {choice.label}
        </label>
      ))}
    </div>
  );
}
