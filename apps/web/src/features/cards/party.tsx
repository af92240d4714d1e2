import type { CharacterView, FighterView } from "@dweomer/events";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Notice } from "../../ui/notice";
import { OrderStrip } from "../combat/order-strip";
import { inOrder, isPlayers } from "../members/roles";
import { AwaitedRolls } from "../real-dice/awaited-rolls";
import { CharacterCard } from "./character-card";
import { MinorCard } from "./minor-card";

/** Whether there is little to show: a name alone, or the hit points of one of the DM's extras. */
function isMinor(character: CharacterView, fighter?: FighterView): boolean {
  if (!("hp" in character)) return true;
  const bare = Object.keys(character.casters).length === 0 && character.items.length === 0;
  return (
    bare && !isPlayers(character) && (character.visibility !== "open" || character.monster || fighter?.side === "foes")
  );
}

/** A card for each character that the reader may see. Its children show in their place while there are none. */
export function Party({ children }: { children?: ReactNode }): ReactNode {
  const { view, viewer } = useTable();
  const { characters, combat } = view;
  const everyone = inOrder(characters);
  const minor = everyone.filter(([id, character]) => isMinor(character, combat?.fighters[id]));
  const major = everyone.filter((each) => !minor.includes(each));
  // The DM deals with monsters all through a fight, so they stay at the foot of the screen while the party scrolls.
  const docked = combat && viewer.role === "dm" && major.length > 0 && minor.length > 0;
  return (
    <>
      {combat && <OrderStrip combat={combat} />}
      {viewer.role === "dm" && <AwaitedRolls />}
      <section
        aria-label="Party"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a spectator's cards hold no controls, and must scroll by keyboard
        tabIndex={0}
        className={clsx(
          "relative flex flex-1 flex-col gap-3 overflow-y-auto p-3 -outline-offset-2 lg:p-5 in-data-brief:gap-2! in-data-brief:p-2.5!",
          docked && "lg:scroll-pb-48 lg:pb-0",
        )}
      >
        {everyone.length === 0 &&
          (children ?? <Notice title="The party has yet to gather">Characters appear here as they join.</Notice>)}
        <div className="grid grid-cols-[repeat(auto-fill,minmax(min(18.5rem,100%),1fr))] gap-3 empty:hidden in-data-brief:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] in-data-brief:gap-2">
          {major.map(([id, character]) => "hp" in character && <CharacterCard key={id} subject={{ id, character }} />)}
        </div>
        <div
          className={clsx(
            "grid shrink-0 grid-cols-[repeat(auto-fill,minmax(min(14rem,100%),1fr))] gap-2 empty:hidden in-data-brief:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))]",
            docked &&
              "lg:sticky lg:bottom-0 lg:z-10 lg:-mx-5 lg:max-h-48 lg:overflow-y-auto lg:border-t lg:bg-ground lg:px-5 lg:py-3",
          )}
        >
          {minor.map(([id, character]) => (
            <MinorCard key={id} id={id} character={character} />
          ))}
        </div>
      </section>
    </>
  );
}
