import type { ReactNode } from "react";
import { Log } from "../log/log";
import { useTable } from "../table/context";
import { logPane, partyPane } from "../table/panes";
import { Party } from "../table/party";
import { TopBar } from "../table/top-bar";
import { useMode } from "../ui/mode";
import { Panes, useWide } from "../ui/panes";
import { Fitted } from "./fitted";

export function SpectatorScreen(): ReactNode {
  useMode("television");
  const crowd = Object.keys(useTable().view.characters).length;
  const party = useWide() ? (
    <Fitted crowd={crowd}>
      <Party />
    </Fitted>
  ) : (
    <Party />
  );
  return (
    <>
      <TopBar />
      <Panes panes={[partyPane(party), logPane(<Log />)]} />
    </>
  );
}
