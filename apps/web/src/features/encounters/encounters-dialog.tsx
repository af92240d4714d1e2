import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Dialog } from "../../ui/dialog";
import { livingParty } from "../members/members";
import { EncounterList } from "./encounter-list";

export function EncountersDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = useTable();
  const opening = view.combat ? undefined : { characters: livingParty(view).map(({ id }) => id) };
  return (
    <Dialog open onClose={onClose} title="Encounters">
      <EncounterList opening={opening} onStarted={onClose} />
    </Dialog>
  );
}
