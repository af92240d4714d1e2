import type { ReactNode } from "react";
import { Log } from "../log/log";
import { logPane, partyPane } from "../table/panes";
import { Party } from "../table/party";
import { TopBar } from "../table/top-bar";
import { Panes } from "../ui/panes";
import { useMode } from "../ui/theme";

export function SpectatorScreen(): ReactNode {
  useMode("television");
  return (
    <>
      <TopBar />
      <Panes panes={[partyPane(<Party />), logPane(<Log />)]} />
    </>
  );
}
