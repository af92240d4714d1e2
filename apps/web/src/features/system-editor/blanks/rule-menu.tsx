import { Check } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import { type PointerEvent, type ReactElement, type ReactNode, useRef, useState } from "react";
import { useBack } from "../../../ui/back";
import { MENU_ITEM } from "../../../ui/menu";
import { FLOATING } from "../../../ui/popover";
import type { Path } from "../draft/paths";
import { focusAt } from "./focus";

export interface Item {
  offer: string;
  /** Makes it a tick box. */
  checked?: boolean;
  /** Does it, and says where the focus goes next. */
  choose(): Path | undefined;
}

export interface ItemGroup {
  title?: string;
  items: Item[];
}

interface RuleMenuProps {
  trigger: ReactElement;
  /** Asked for only once it is open. */
  groups(): ItemGroup[];
}

/** The page can shift as a blank is left, and so put an item under the press that opened the menu. Only a click chooses. */
function ignore(event: PointerEvent): void {
  event.preventDefault();
}

function Items({ groups, onChoose }: Pick<RuleMenuProps, "groups"> & { onChoose(item: Item): void }): ReactNode {
  return groups()
    .filter(({ items }) => items.length > 0)
    .map(({ title, items }) => (
      <Radix.Group
        key={`${title} ${items[0]?.offer}`}
        aria-label={title}
        className="not-first:mt-1.5 not-first:border-t not-first:pt-1.5"
      >
        {title && <Radix.Label className="px-2.5 py-1 text-ink-3 text-xs">{title}</Radix.Label>}
        {items.map((item) =>
          item.checked === undefined ? (
            <Radix.Item key={item.offer} className={MENU_ITEM} onPointerUp={ignore} onSelect={() => onChoose(item)}>
              {item.offer}
            </Radix.Item>
          ) : (
            <Radix.CheckboxItem
              key={item.offer}
              className={MENU_ITEM}
              onPointerUp={ignore}
              checked={item.checked}
              onSelect={() => onChoose(item)}
            >
              <span className="grid size-4 shrink-0 place-items-center rounded-sm border border-edge">
                {item.checked && <Check className="size-3.5" />}
              </span>
              {item.offer}
            </Radix.CheckboxItem>
          ),
        )}
      </Radix.Group>
    ));
}

/** A menu that changes the draft, and then hands the focus to what it added or moved. */
export function RuleMenu({ trigger, groups }: RuleMenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const next = useRef<Path>(undefined);
  useBack(open, () => setOpen(false));

  function choose(item: Item): void {
    next.current = item.choose();
  }

  function handOver(event: Event): void {
    if (!next.current) return;
    event.preventDefault();
    focusAt(next.current);
    next.current = undefined;
  }

  return (
    <Radix.Root modal={false} open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <section aria-label="Menu">
          <Radix.Content
            sideOffset={6}
            collisionPadding={8}
            onCloseAutoFocus={handOver}
            className={`${FLOATING} min-w-52 p-1.5`}
          >
            <Items groups={groups} onChoose={choose} />
          </Radix.Content>
        </section>
      </Radix.Portal>
    </Radix.Root>
  );
}
