import { Popover } from "radix-ui";
import type { ReactNode } from "react";
import { FLOATING } from "../../ui/popover";
import type { Completion } from "./names";

interface CompletionListProps {
  id: string;
  completions: Completion[];
  active: number;
  onChoose(completion: Completion): void;
}

function prevent(event: { preventDefault(): void }): void {
  event.preventDefault();
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

/** The options of a formula's combobox. The focus never leaves the input. */
export function CompletionList({ id, completions, active, onChoose }: CompletionListProps): ReactNode {
  return (
    <Popover.Portal>
      <Popover.Content
        id={id}
        role="listbox"
        aria-label="Words to use"
        align="start"
        sideOffset={6}
        collisionPadding={8}
        onOpenAutoFocus={prevent}
        onCloseAutoFocus={prevent}
        onMouseDown={prevent}
        className={`${FLOATING} max-h-[min(18rem,var(--radix-popper-available-height))]! w-80 p-1 font-sans`}
      >
        {completions.map((completion, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the input has the focus and the keys
          <div
            key={completion.name}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            ref={index === active && index > 0 ? reveal : undefined}
            onClick={() => onChoose(completion)}
            className="cursor-pointer rounded-md px-2.5 py-1 pointer-coarse:py-2 hover:bg-raised aria-selected:bg-raised"
          >
            <span className="font-semibold text-sm">{completion.shown}</span>{" "}
            <span className="text-ink-3 text-xs">{completion.about}</span>
          </div>
        ))}
      </Popover.Content>
    </Popover.Portal>
  );
}
