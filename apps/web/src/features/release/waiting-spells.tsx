import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { everyoneIn } from "../members/members";
import { SpellPanel } from "./spell-panel";

/** For the DM: the spells released outside any fight that wait to be dealt. A fighter's is in its own row. */
export function WaitingSpells(): ReactNode {
  const { view } = useTable();
  const casters = everyoneIn(view).filter(({ id, release }) => release && !view.combat?.fighters[id]);
  if (casters.length === 0) return null;
  return (
    <div className="max-h-3/5 shrink-0 divide-y overflow-y-auto border-t bg-lit px-3 lg:px-4">
      {casters.map((character) => (
        <div key={character.id} className="py-2">
          <p className="wrap-anywhere font-serif text-prose">
            {character.name}’s <i>{character.release?.spell}</i>
          </p>
          <SpellPanel subject={{ id: character.id, character }} />
        </div>
      ))}
    </div>
  );
}
