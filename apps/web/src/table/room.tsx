import type { Viewer } from "@dweomer/events";
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { TurnedAway } from "../door/turned-away";
import { Announcer } from "../log/announcer";
import { Waiting } from "../ui/notice";
import { useStore } from "../ui/store";
import { createChannels } from "./channels";
import { ChannelsContext, ReplayContext, TableContext } from "./context";

// Each reader loads only the screens that they see.
const SCREENS: Record<Viewer["role"], ComponentType> = {
  dm: lazy(async () => ({ default: (await import("../dm/dm-screen")).DmScreen })),
  player: lazy(async () => ({ default: (await import("../player/player-screen")).PlayerScreen })),
  spectator: lazy(async () => ({ default: (await import("../spectator/spectator-screen")).SpectatorScreen })),
};
const Replay = lazy(async () => ({ default: (await import("../replay/replay")).Replay }));
const Keypad = lazy(async () => ({ default: (await import("./keypad")).Keypad }));

function linkedMoment(): number | undefined {
  const at = Number(new URLSearchParams(location.search).get("at"));
  return Number.isInteger(at) && at > 0 ? at : undefined;
}

/** Keeps one reader connected to one table, and shows them their screen or a replay. */
export function Room({ table, tableKey, viewer }: { table: string; tableKey: string; viewer: Viewer }): ReactNode {
  const [channels] = useState(() => createChannels(table, tableKey, viewer));
  const { view, presence, connected, refusal } = useStore(channels.connection.state);
  const [wantedDie] = useStore(channels.wantedDice);
  const [replayFrom, setReplayFrom] = useState(linkedMoment);
  const current = useMemo(
    () => view && { table, viewer, view, presence, connected, live: true },
    [table, viewer, view, presence, connected],
  );

  useEffect(() => {
    channels.resume();
    return channels.connection.open();
  }, [channels]);

  function backToLive(): void {
    history.replaceState(null, "", location.pathname + location.hash);
    setReplayFrom(undefined);
  }

  if (refusal) return <TurnedAway reason={refusal.message} />;
  if (!current) return <Waiting>Joining the table…</Waiting>;
  const Screen = SCREENS[viewer.role];
  return (
    <ChannelsContext value={channels}>
      <TableContext value={current}>
        <ReplayContext value={setReplayFrom}>
          {!connected && (
            <p role="status" className="bg-hp px-4 py-1.5 text-center font-semibold text-ground text-sm">
              Reconnecting… {viewer.role !== "spectator" && "What you do now is sent when the table is back."}
            </p>
          )}
          {replayFrom ? <Replay from={replayFrom} onClose={backToLive} /> : <Screen />}
          <Suspense>{wantedDie && <Keypad {...wantedDie} />}</Suspense>
          <Announcer />
        </ReplayContext>
      </TableContext>
    </ChannelsContext>
  );
}
