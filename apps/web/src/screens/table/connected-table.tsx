import type { Viewer } from "@dweomer/events";
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { createChannels } from "../../client/channels";
import { ChannelsContext, TableContext, useTable } from "../../client/context";
import { goTo, place, placeIn } from "../../client/place";
import { EndedLog } from "../../features/access/ended-log";
import { RefusedPage } from "../../features/joining/refused-page";
import { Announcer } from "../../features/lines/announcer";
import { PlayerNews } from "../../features/news/player-news";
import { Outbox } from "../../features/outbox/outbox";
import { Waiting } from "../../ui/notice";
import { useStore } from "../../ui/store";

// Each reader loads only the screens that they see.
const SCREENS: Record<Viewer["role"], ComponentType> = {
  dm: lazy(async () => ({ default: (await import("../dm/dm-screen")).DmScreen })),
  player: lazy(async () => ({ default: (await import("../player/player-screen")).PlayerScreen })),
  spectator: lazy(async () => ({ default: (await import("../spectator/spectator-screen")).SpectatorScreen })),
};
const Routes = lazy(async () => ({ default: (await import("./routes")).Routes }));
const Keypad = lazy(async () => ({ default: (await import("../../features/real-dice/keypad")).Keypad }));
const SeatClaim = lazy(async () => ({ default: (await import("../../features/access/seat-claim")).SeatClaim }));
const OpenDisputes = lazy(async () => ({
  default: (await import("../../features/disputes/open-disputes")).OpenDisputes,
}));

function Disputes(): ReactNode {
  const { view, viewer } = useTable();
  if (viewer.role === "player") return <PlayerNews seat={viewer.seat} />;
  return <Suspense>{viewer.role === "dm" && view.disputes && <OpenDisputes />}</Suspense>;
}

function CurrentRoute({ role }: { role: Viewer["role"] }): ReactNode {
  const here = useStore(place);
  const Screen = SCREENS[role];
  if (here.overlay || here.at || here.session || here.whatif || (here.write && role === "dm"))
    return <Routes {...here} />;
  return (
    <>
      <Screen />
      <Suspense>{here.dialog && <Routes {...here} />}</Suspense>
    </>
  );
}

/** Keeps the connection to a table open, and shows the screen that the address names. */
export function ConnectedTable({
  table,
  tableKey,
  viewer,
}: {
  table: string;
  tableKey: string;
  viewer: Viewer;
}): ReactNode {
  const [channels] = useState(() => createChannels(table, tableKey, viewer));
  const { view, presence, claims, connected, refusal } = useStore(channels.connection.state);
  const [wantedDie] = useStore(channels.wantedDice);
  const { overlay } = useStore(place);
  const current = useMemo(
    () => view && { table, viewer, view, presence, connected, live: true },
    [table, viewer, view, presence, connected],
  );

  useEffect(() => {
    goTo(placeIn(location.search));
    channels.resume();
    return channels.connection.open();
  }, [channels]);

  if (refusal) return <RefusedPage reason={refusal.message} stopped={refusal.stopped} />;
  if (!current) return <Waiting>Joining the table…</Waiting>;
  return (
    <ChannelsContext value={channels}>
      <TableContext value={current}>
        {!overlay && <Outbox />}
        {!overlay && <Disputes />}
        <Suspense>{!overlay && claims?.[0] && <SeatClaim key={claims[0].id} claim={claims[0]} />}</Suspense>
        {current.view.nextTable && <EndedLog next={current.view.nextTable} tableKey={tableKey} />}
        <CurrentRoute role={viewer.role} />
        <Suspense>{wantedDie && <Keypad {...wantedDie} />}</Suspense>
        <Announcer />
      </TableContext>
    </ChannelsContext>
  );
}
