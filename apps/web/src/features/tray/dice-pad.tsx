import { Eraser } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { withBonus, withDie } from "./with-die";

/** Each die's outline, on a square of 24. */
const OUTLINES: Record<number, string> = {
  4: "M12 3 22 20H2ZM12 3v11m0 0L2 20m10-6 10 6",
  6: "M4 4h16v16H4ZM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  8: "M12 2 21 12l-9 10-9-10ZM3 12h18",
  10: "M12 2l10 11-10 9-10-9ZM12 2l5 12-5 3-5-3Z",
  12: "M12 2l10 7.5-4 12H6l-4-12ZM12 8l4.5 3.3-1.7 5.2H9.2l-1.7-5.2Z",
  20: "M12 2l9 5v10l-9 5-9-5V7ZM12 7l5 9H7Z",
  100: "M12 2a10 10 0 1 0 .01 0ZM15.5 8.5l-7 7M9 9h.01M15 15h.01",
};

/** Builds a roll by tapping: three taps on the d6 make 3d6. */
export function DicePad({ value, onChange }: { value: string; onChange(notation: string): void }): ReactNode {
  return (
    <div data-repeats className="grid grid-cols-5 gap-2 *:h-15 *:flex-col *:gap-0.5 *:px-0">
      {Object.entries(OUTLINES).map(([sides, outline]) => (
        <Button key={sides} aria-label={`Add a d${sides}`} onClick={() => onChange(withDie(value, Number(sides)))}>
          <svg aria-hidden="true" viewBox="0 0 24 24" className="size-6 fill-none stroke-ink-2">
            <path d={outline} strokeWidth={1.5} strokeLinejoin="round" strokeLinecap="round" />
          </svg>
          d{sides}
        </Button>
      ))}
      <Button disabled={!value} onClick={() => onChange(withBonus(value, -1))}>
        −1
      </Button>
      <Button disabled={!value} onClick={() => onChange(withBonus(value, 1))}>
        +1
      </Button>
      <Button variant="quiet" disabled={!value} onClick={() => onChange("")}>
        <Eraser /> Clear
      </Button>
    </div>
  );
}
