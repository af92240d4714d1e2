import { QrCode, SlidersHorizontal } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useLastHeard } from "../log/last-heard";
import { Log } from "../log/log";
import { AddCharacter } from "../table/add-character";
import { logPane, partyPane } from "../table/panes";
import { Party } from "../table/party";
import { TopBar } from "../table/top-bar";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { Panes } from "../ui/panes";
import { ClockControls } from "./clock-controls";
import { RestMenu } from "./rest-menu";

const InviteDialog = lazy(async () => ({ default: (await import("./invite-dialog")).InviteDialog }));
const OptionsDialog = lazy(async () => ({ default: (await import("./options-dialog")).OptionsDialog }));

export function DmScreen(): ReactNode {
  const [dialog, setDialog] = useState<"invite" | "options">();
  const close = (): void => setDialog(undefined);
  const lastHeard = useLastHeard();

  const actions = (
    <>
      <AddCharacter variant="quiet" aria-label="Add a character" title="Add a character">
        <span className="max-xl:hidden">Add</span>
      </AddCharacter>
      <RestMenu />
      <Button variant="quiet" title="Invite" onClick={() => setDialog("invite")}>
        <QrCode /> <span className="max-xl:sr-only">Invite</span>
      </Button>
      <Button variant="quiet" aria-label="Table options" title="Table options" onClick={() => setDialog("options")}>
        <SlidersHorizontal />
      </Button>
    </>
  );
  const party = (
    <Party>
      <Notice title="The table is set">
        <p>Bring your players in, and they can make their own casters. Or make them yourself, along with any foes.</p>
        <div className="grid w-full gap-2 sm:grid-cols-2">
          <Button variant="main" size="touch" onClick={() => setDialog("invite")}>
            <QrCode /> Bring in players
          </Button>
          <AddCharacter size="touch">Make a character</AddCharacter>
        </div>
      </Notice>
    </Party>
  );

  return (
    <>
      <TopBar clockControls={<ClockControls />} actions={actions} />
      <Panes panes={[partyPane(party), logPane(<Log />, lastHeard)]} />
      <Suspense>
        {dialog === "invite" && <InviteDialog onClose={close} />}
        {dialog === "options" && <OptionsDialog onClose={close} />}
      </Suspense>
    </>
  );
}
