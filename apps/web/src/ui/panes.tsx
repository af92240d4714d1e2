import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, Suspense, useState, useSyncExternalStore } from "react";
import { Waiting } from "./notice";

export interface Pane {
  name: string;
  /** Shown on its tab in place of the name. */
  label?: string;
  icon: LucideIcon;
  content: ReactNode;
  /** Its width and borders, when the panes stand side by side. */
  className: string;
  /** Changes whenever the pane has something new to read. */
  news?: number;
}

/** Tailwind's `lg`. */
const wideScreen = matchMedia("(min-width: 60rem)");

function watchWidth(changed: () => void): () => void {
  wideScreen.addEventListener("change", changed);
  return () => wideScreen.removeEventListener("change", changed);
}

export function useWide(): boolean {
  return useSyncExternalStore(watchWidth, () => wideScreen.matches);
}

/** Side by side on a wide screen, and tabs under the thumb on a narrow one. */
export function Panes({ panes }: { panes: [Pane, ...Pane[]] }): ReactNode {
  const wide = useWide();
  const [current, setCurrent] = useState(panes[0].name);
  /** Each pane that has been left, with its news at that moment. */
  const [left, setLeft] = useState<Record<string, number | undefined>>({});

  function turnTo(name: string): void {
    setLeft({ ...left, [current]: panes.find((pane) => pane.name === current)?.news });
    setCurrent(name);
  }

  // A pane loads on its first showing and then stays, so that it keeps its scroll and any command on its way.
  const shown = panes.filter(({ name }) => wide || name === current || name in left);
  return (
    <Tabs.Root value={current} onValueChange={turnTo} asChild>
      <main className="flex min-h-0 flex-1 flex-col">
        <div className="grid min-h-0 flex-1 grid-cols-1 grid-rows-1 lg:flex">
          {shown.map(({ name, content, className }) => (
            <Tabs.Content
              key={name}
              value={name}
              forceMount
              tabIndex={-1}
              {...(wide && { role: undefined, "aria-labelledby": undefined })}
              className={clsx(
                "col-start-1 row-start-1 flex min-h-0 min-w-0 flex-col outline-none max-lg:data-[state=inactive]:invisible",
                className,
              )}
            >
              <Suspense fallback={<Waiting>Loading…</Waiting>}>{content}</Suspense>
            </Tabs.Content>
          ))}
        </div>
        <Tabs.List className="flex border-t bg-surface pb-[env(safe-area-inset-bottom)] lg:hidden">
          {panes.map(({ name, label = name, icon: Icon, news }) => (
            <Tabs.Trigger
              key={name}
              value={name}
              className="group relative flex h-15 flex-1 flex-col items-center justify-center gap-0.5 text-ink-3 text-xs -outline-offset-4 aria-selected:font-semibold aria-selected:text-ink"
            >
              <span className="absolute -top-px hidden h-0.5 w-11 bg-ink group-aria-selected:block" />
              <Icon className="size-5" />
              {label}
              {name !== current && news !== left[name] && (
                <span role="img" aria-label="with news" className="absolute top-2 ml-7 size-2 rounded-full bg-mana" />
              )}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </main>
    </Tabs.Root>
  );
}
