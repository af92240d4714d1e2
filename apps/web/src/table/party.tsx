import type { CharacterView, View } from "@dweomer/events";
import type { ReactNode } from "react";
import { CharacterCard } from "../caster/character-card";
import { Notice } from "../ui/notice";
import { useTable } from "./context";

/** The players' characters, then the DM's, each by name. A view's own order changes with how it was reached. */
function inOrder(characters: View["characters"]): string[] {
  const rank = (one: CharacterView): number => ("hp" in one && (one.owner || one.claimable) ? 0 : 1);
  return Object.entries(characters)
    .sort(
      ([, one], [, other]) => rank(one) - rank(other) || one.name.localeCompare(other.name, "en", { numeric: true }),
    )
    .map(([id]) => id);
}

/** A card for each character that the reader may see. Its children show in their place while there are none. */
export function Party({ children }: { children?: ReactNode }): ReactNode {
  const ids = inOrder(useTable().view.characters);
  return (
    <section
      aria-label="Party"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a spectator's cards hold no controls, and must scroll by keyboard
      tabIndex={0}
      className="relative flex flex-1 flex-col overflow-y-auto -outline-offset-2"
    >
      {ids.length === 0 ? (
        (children ?? <Notice title="The party has yet to gather">Characters appear here as they join.</Notice>)
      ) : (
        <div className="grid grid-cols-[repeat(auto-fill,minmax(min(18.5rem,100%),1fr))] gap-3 p-3 lg:p-5">
          {ids.map((id) => (
            <CharacterCard key={id} id={id} />
          ))}
        </div>
      )}
    </section>
  );
}
