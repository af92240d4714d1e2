import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { partyPane } from "../../features/cards/party-pane";
import { PartyOrFight } from "../../features/fight/party-or-fight";
import { Log } from "../../features/log/log";
import { logPane } from "../../features/log/log-pane";
import { TopBar } from "../../features/top-bar/top-bar";
import { Fitted } from "../../ui/fitted";
import { useMode } from "../../ui/mode";
import { Panes, useWide } from "../../ui/panes";

export function SpectatorScreen(): ReactNode {
  useMode("television");
  const { characters, combat } = useTable().view;
  const crowd = `${Object.keys(characters).length} ${combat ? "fighting" : "at ease"}`;
  const party = useWide() ? (
    <Fitted crowd={crowd}>
      <PartyOrFight />
    </Fitted>
  ) : (
    <PartyOrFight />
  );
  return (
    <>
      <TopBar />
      <Panes panes={[partyPane(party), logPane(<Log />)]} />
    </>
  );
}
