import type { Viewer } from "@dweomer/events";
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { EndedLog } from "../access/ended-log";
import { TurnedAway } from "../door/turned-away";
import { Announcer } from "../log/announcer";
import { Waiting } from "../ui/notice";
import { useStore } from "../ui/store";
import { createChannels } from "./channels";
import { ChannelsContext, TableContext, useTable } from "./context";
import { place, placeIn } from "./place";

// Each reader loads only the screens that they see.
const SCREENS: Record<Viewer["role"], ComponentType> = {
  dm: lazy(async () => ({ default: (await import("../dm/dm-screen")).DmScreen })),
  player: lazy(async () => ({ default: (await import("../player/player-screen")).PlayerScreen })),
  spectator: lazy(async () => ({ default: (await import("../spectator/spectator-screen")).SpectatorScreen })),
};
const Elsewhere = lazy(async () => ({ default: (await import("./elsewhere")).Elsewhere }));
const Keypad = lazy(async () => ({ default: (await import("./keypad")).Keypad }));
const DisputeBench = lazy(async () => ({ default: (await import("../corrections/dispute-bench")).DisputeBench }));
const OwnDisputes = lazy(async () => ({ default: (await import("../corrections/own-disputes")).OwnDisputes }));

/** Loads with the table's first dispute, and stays to tell the outcome. */
function Disputes(): ReactNode {
  const { view, viewer } = useTable();
  const [raised, setRaised] = useState(false);
  if (view.disputes && !raised) setRaised(true);
  if (!raised || viewer.role === "spectator") return null;
  return <Suspense>{viewer.role === "dm" ? <DisputeBench /> : <OwnDisputes />}</Suspense>;
}

function Whereabouts({ role }: { role: Viewer["role"] }): ReactNode {
  const here = useStore(place);
  const Screen = SCREENS[role];
  if (here.overlay || here.at || here.session) return <Elsewhere {...here} />;
  return (
    <>
      <Screen />
      <Suspense>{here.dialog && <Elsewhere {...here} />}</Suspense>
    </>
  );
}

/** Keeps one reader connected to one table, and shows them whichever place in it they have gone to. */
export function Room({ table, tableKey, viewer }: { table: string; tableKey: string; viewer: Viewer }): ReactNode {
  const [channels] = useState(() => createChannels(table, tableKey, viewer));
  const { view, presence, connected, waiting, refusal } = useStore(channels.connection.state);
  const [wantedDie] = useStore(channels.wantedDice);
  const { overlay } = useStore(place);
  const current = useMemo(
    () => view && { table, viewer, view, presence, connected, live: true },
    [table, viewer, view, presence, connected],
  );

  useEffect(() => {
    place.set(placeIn(location.search));
    channels.resume();
    return channels.connection.open();
  }, [channels]);

  if (refusal) return <TurnedAway reason={refusal.message} />;
  if (!current) return <Waiting>Joining the table…</Waiting>;
  return (
    <ChannelsContext value={channels}>
      <TableContext value={current}>
        {(!connected || waiting) && !overlay && (
          <p role="status" className="bg-hp px-4 py-1.5 text-center font-semibold text-ground text-sm">
            {connected ? "Your last move is waiting for the server. Play resumes by itself." : "Reconnecting… "}
            {!connected && viewer.role !== "spectator" && "What you do now is sent when the table is back."}
          </p>
        )}
        {!overlay && <Disputes />}
        {current.view.nextTable && <EndedLog next={current.view.nextTable} tableKey={tableKey} />}
        <Whereabouts role={viewer.role} />
        <Suspense>{wantedDie && <Keypad {...wantedDie} />}</Suspense>
        <Announcer />
      </TableContext>
    </ChannelsContext>
  );
}
