import type { CharacterView, View } from "@dweomer/events";
import { is } from "@dweomer/rules/engine/statechart/activity";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Notice } from "../../ui/notice";
import { inOrder, isPlayers } from "../members/roles";
import { CharacterCard } from "./character-card";
import { MinorCard } from "./minor-card";

/** Whether there is little to show: a name alone, or the hit points of one of the DM's extras. */
function isMinor(character: CharacterView): boolean {
  if (!("hp" in character)) return true;
  const bare = Object.keys(character.casters).length === 0 && character.items.length === 0;
  return bare && !isPlayers(character) && (character.visibility !== "open" || Boolean(character.monster));
}

/** A card for each of these characters. */
export function Cards({ characters, lit = [] }: Pick<View, "characters"> & { lit?: string[] }): ReactNode {
  const everyone = inOrder(characters);
  const minor = everyone.filter(([, character]) => isMinor(character));
  const major = everyone.filter((each) => !minor.includes(each));
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(18.5rem,100%),1fr))] items-start gap-3 empty:hidden in-data-brief:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] in-data-brief:gap-2">
        {major.map(
          ([id, character]) =>
            "hp" in character && <CharacterCard key={id} subject={{ id, character }} lit={lit.includes(id)} />,
        )}
      </div>
      <div className="grid shrink-0 grid-cols-[repeat(auto-fill,minmax(min(14rem,100%),1fr))] items-start gap-2 empty:hidden in-data-brief:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))]">
        {minor.map(([id, character]) => (
          <MinorCard key={id} id={id} character={character} lit={lit.includes(id)} />
        ))}
      </div>
    </>
  );
}

export interface PartyProps {
  /** Whom gold marks. Unless a replay says, it is whoever is casting. */
  lit?: string[];
  /** Shown in place of the cards while there are none. */
  children?: ReactNode;
}

/** Everyone whom the reader may see. */
export function Party({ lit, children }: PartyProps): ReactNode {
  const { characters } = useTable().view;
  const casting = Object.entries(characters).flatMap(([id, character]) => (is(character, "casting") ? id : []));
  return (
    <section
      aria-label="Party"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a spectator's cards hold no controls, and must scroll by keyboard
      tabIndex={0}
      className="relative flex flex-1 flex-col gap-3 overflow-y-auto p-3 -outline-offset-2 lg:p-5 in-data-brief:gap-2! in-data-brief:p-2.5!"
    >
      {Object.keys(characters).length === 0 &&
        (children ?? <Notice title="The party has yet to gather">Characters appear here as they join.</Notice>)}
      <Cards characters={characters} lit={lit ?? casting} />
    </section>
  );
}
