import { Command } from "cmdk";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/dialog";
import { CONTROL } from "../../ui/input";
import type { Action } from "./keys";

/** Every typed word must begin a word of the name, so that Enter never runs a far-fetched match. */
function matches(name: string, typed: string): boolean {
  const words = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words(typed).every((start) => words(name).some((word) => word.startsWith(start)));
}

export function Palette({ groups, onClose }: { groups: Record<string, Action[]>; onClose(): void }): ReactNode {
  const [typed, setTyped] = useState("");
  const found = Object.entries(groups)
    .map(([heading, actions]) => ({
      heading,
      actions: actions
        .map((action, place) => ({ ...action, id: `${heading} ${place}` }))
        .filter(({ name, disabled }) => !disabled && matches(name, typed)),
    }))
    .filter(({ actions }) => actions.length > 0);

  return (
    <Dialog open onClose={onClose} title="Commands">
      <Command label="Find a command" shouldFilter={false} loop vimBindings={false}>
        <Command.Input
          data-autofocus
          placeholder="Camp, hour, or damage and a name"
          className={CONTROL}
          value={typed}
          onValueChange={setTyped}
        />
        <Command.List className="-mx-2.5 mt-2 h-[min(26rem,55dvh)] overflow-y-auto">
          <Command.Empty className="p-6 text-center text-ink-3">No command has those words.</Command.Empty>
          {found.map(({ heading, actions }) => (
            <Command.Group
              key={heading}
              heading={<span className="block px-2.5 pt-3 pb-1 font-semibold text-ink-3 text-xs">{heading}</span>}
              value={heading}
            >
              {actions.map(({ id, name, icon: Icon, keys, run }) => (
                <Command.Item
                  key={id}
                  value={id}
                  onSelect={() => {
                    onClose();
                    run();
                  }}
                  className="flex min-h-9 pointer-coarse:min-h-11 cursor-pointer items-center gap-2.5 rounded-md px-2.5 aria-selected:bg-raised"
                >
                  <Icon className="size-4 shrink-0 text-ink-3" />
                  <span className="flex-1 truncate">{name}</span>{" "}
                  {keys && (
                    <kbd className="rounded-sm border px-1.5 font-sans text-ink-2 text-xs pointer-coarse:hidden">
                      {keys}
                    </kbd>
                  )}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
