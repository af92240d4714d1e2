import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { goTo } from "../../client/place";
import { Button } from "../../ui/button";
import { Emblem } from "../../ui/emblem";

/** The top of each of the editor's pages, with the way back. */
export function EditorBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <header className="flex flex-wrap items-center gap-x-2 gap-y-1 border-b px-2 py-1.5 sm:px-5 lg:min-h-15 lg:flex-nowrap">
      <div className="flex shrink-0 items-center gap-1 xl:w-36">
        <Emblem className="size-7.5 max-sm:hidden" />
        <Button variant="quiet" className="gap-1.5! px-2!" onClick={() => goTo({})}>
          <ChevronLeft /> <span className="max-sm:sr-only">The table</span>
        </Button>
      </div>
      {children}
    </header>
  );
}
