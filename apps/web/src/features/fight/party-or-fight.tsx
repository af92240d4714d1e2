import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Party, type PartyProps } from "../cards/party";
import { AwaitedRolls } from "../real-dice/awaited-rolls";
import { Fight } from "./fight";

/** The middle of every screen: the cards or, while there is a fight, its rows. */
export function PartyOrFight(props: PartyProps): ReactNode {
  const { view, viewer } = useTable();
  return (
    <>
      {viewer.role === "dm" && <AwaitedRolls />}
      {view.combat ? <Fight combat={view.combat} /> : <Party {...props} />}
    </>
  );
}
