import { BookOpenText, History, Menu as MenuIcon, NotebookText } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button } from "../ui/button";
import { Emblem } from "../ui/emblem";
import { Menu, MenuItem } from "../ui/menu";
import { ThemeButton } from "../ui/theme-button";
import { Clock } from "./clock";
import { useReplay, useTable } from "./context";
import { Status } from "./status";

const RulesDialog = lazy(async () => ({ default: (await import("../house-rules/rules-dialog")).RulesDialog }));
const SessionsDialog = lazy(async () => ({ default: (await import("../sessions/sessions-dialog")).SessionsDialog }));

interface TopBarProps {
  clockControls?: ReactNode;
  actions?: ReactNode;
  /** Items for the head of the menu. */
  menu?: ReactNode;
}

/** The table's name, its clock and who is here. The DM adds controls beside the clock and before the status. */
export function TopBar({ clockControls, actions, menu }: TopBarProps): ReactNode {
  const { view } = useTable();
  const replay = useReplay();
  const [dialog, setDialog] = useState<"rules" | "sessions">();
  const close = (): void => setDialog(undefined);
  const more = (
    <Button variant="quiet" aria-label="Table menu" title="Table menu">
      <MenuIcon />
    </Button>
  );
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
        <div className="flex max-lg:-mr-3 lg:order-last lg:ml-2 lg:**:[button]:px-2">
          {actions}
          <Button variant="quiet" title="Replay" className="max-sm:hidden!" onClick={() => replay(view.seq)}>
            <History /> <span className="max-[85rem]:sr-only">Replay</span>
          </Button>
          <div className="flex max-lg:hidden">
            <ThemeButton />
          </div>
          <Menu trigger={more}>
            {menu}
            <MenuItem onSelect={() => setDialog("sessions")}>
              <NotebookText /> Sessions
            </MenuItem>
            <MenuItem onSelect={() => setDialog("rules")}>
              <BookOpenText /> Read the rules
            </MenuItem>
          </Menu>
        </div>
        {clockControls}
      </div>
      <Status beside="count" />
      <Suspense>
        {dialog === "rules" && <RulesDialog open onClose={close} />}
        {dialog === "sessions" && <SessionsDialog open onClose={close} />}
      </Suspense>
    </header>
  );
}
