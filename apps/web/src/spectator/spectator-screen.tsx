import type { ReactNode } from "react";
import { Log } from "../log/log";
import { logPane, partyPane } from "../table/panes";
import { Party } from "../table/party";
import { TopBar } from "../table/top-bar";
import { useMode } from "../ui/mode";
import { Panes } from "../ui/panes";

export function SpectatorScreen(): ReactNode {
  useMode("television");
  return (
    <>
      <TopBar />
      <Panes panes={[partyPane(<Party />), logPane(<Log />)]} />
    </>
  );
}
