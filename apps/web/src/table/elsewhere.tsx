import { lazy, type ReactNode } from "react";
import { useTable } from "./context";
import { goTo, type Place } from "./place";

const Replay = lazy(async () => ({ default: (await import("../replay/replay")).Replay }));
const SessionPage = lazy(async () => ({ default: (await import("../sessions/session-page")).SessionPage }));
const Overlay = lazy(async () => ({ default: (await import("../spectator/overlay")).Overlay }));
const InviteDialog = lazy(async () => ({ default: (await import("../dm/invite-dialog")).InviteDialog }));
const RulesDialog = lazy(async () => ({ default: (await import("../house-rules/rules-dialog")).RulesDialog }));
const SessionsDialog = lazy(async () => ({ default: (await import("../sessions/sessions-dialog")).SessionsDialog }));
const HomeScreenDialog = lazy(async () => ({ default: (await import("../door/home-screen")).HomeScreenDialog }));

function backToLive(): void {
  goTo({});
}

/** Every place in a table but the reader's own screen. */
export function Elsewhere({ at, happened, session, overlay, dialog, chapter }: Place): ReactNode {
  const { role } = useTable().viewer;
  if (overlay) return <Overlay />;
  if (at) return <Replay key={at} from={at} happened={happened} />;
  if (session) return <SessionPage number={session} />;
  if (dialog === "sessions") return <SessionsDialog open onClose={backToLive} />;
  if (dialog === "rules") return <RulesDialog open onClose={backToLive} chapter={chapter} />;
  if (dialog === "home-screen") return <HomeScreenDialog />;
  return dialog === "invite" && role === "dm" && <InviteDialog onClose={backToLive} />;
}
