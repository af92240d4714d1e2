import { History } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { Emblem } from "../ui/emblem";
import { ThemeButton } from "../ui/theme-button";
import { Clock } from "./clock";
import { useReplay, useTable } from "./context";
import { Status } from "./status";

/** The table's name, its clock and who is here. The DM adds controls beside the clock and before the status. */
export function TopBar({ clockControls, actions }: { clockControls?: ReactNode; actions?: ReactNode }): ReactNode {
  const { view } = useTable();
  const replay = useReplay();
  return (
    <header className="flex flex-wrap items-center gap-x-4 gap-y-1 border-b px-4 py-2 lg:min-h-15 lg:flex-nowrap lg:px-5">
      <div className="flex min-w-0 flex-1 items-center gap-2.5">
        <a href="/" aria-label="Your tables" className="rounded-full">
          <Emblem className="size-7.5" />
        </a>
        <h1 className="truncate font-medium font-serif text-lg">{view.name}</h1>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-y-1 sm:gap-x-4 max-lg:order-last max-lg:w-full lg:flex-nowrap">
        <Clock clock={view.clock} />
        <div className="flex max-lg:-mr-3 lg:order-last lg:ml-6 xl:ml-8">
          {actions}
          <Button variant="quiet" title="Replay" onClick={() => replay(view.seq)}>
            <History /> <span className="max-xl:sr-only">Replay</span>
          </Button>
          <div className="flex max-lg:hidden">
            <ThemeButton />
          </div>
        </div>
        {clockControls}
      </div>
      <Status beside="count" />
    </header>
  );
}
