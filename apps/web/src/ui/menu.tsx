import { DropdownMenu as Radix } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import { useBack } from "./back";
import { FLOATING } from "./popover";

export const MENU_ITEM =
  "flex min-h-9 pointer-coarse:min-h-11 cursor-pointer select-none items-center gap-2.5 rounded-md px-2.5 outline-none data-highlighted:bg-raised data-disabled:opacity-45 [&>svg]:size-4 [&>svg]:shrink-0 [&>svg]:text-ink-3";

interface MenuProps {
  trigger: ReactElement;
  defaultOpen?: boolean;
  children: ReactNode;
}

export function Menu({ trigger, defaultOpen = false, children }: MenuProps): ReactNode {
  const [open, setOpen] = useState(defaultOpen);
  useBack(open, () => setOpen(false));
  return (
    <Radix.Root modal={false} open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        {/* It is drawn outside the page's landmarks, so it brings its own. */}
        <section aria-label="Choices">
          <Radix.Content align="end" sideOffset={6} collisionPadding={8} className={`${FLOATING} min-w-52 p-1.5`}>
            {children}
          </Radix.Content>
        </section>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function MenuItem(
  props: Pick<Radix.DropdownMenuItemProps, "onSelect" | "disabled" | "aria-expanded" | "children">,
): ReactNode {
  return <Radix.Item className={MENU_ITEM} {...props} />;
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className="my-1.5 border-t" />;
}
