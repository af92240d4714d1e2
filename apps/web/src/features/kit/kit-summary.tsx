import type { WholeCharacter } from "@dweomer/events";
import { signed } from "@dweomer/events/words";
import { clsx } from "clsx";
import type { ReactNode } from "react";

/** For a card: armour class and stats on one line, and what is left of uses and supplies on another. */
export function KitSummary({ character }: { character: WholeCharacter }): ReactNode {
  const { profile: { armourClass, save, stats } = {}, uses = {}, supplies = {} } = character;
  const figures = [armourClass !== undefined && `AC ${signed(armourClass)}`, save && `Saves on ${save}`, stats];
  const kept = [
    ...Object.entries(uses).map(([name, { left, max }]) => `${name} ${left}/${max}`),
    ...Object.entries(supplies).map(([name, { count }]) => `${name} ${count}`),
  ];
  const lines = [
    // These seldom change, so a replay's short cards leave them out too.
    { text: figures.filter(Boolean).join(" · "), hidden: "in-data-brief:hidden" },
    { text: kept.join(" · "), hidden: "in-data-fitted:in-data-brief:hidden" },
  ];
  return lines
    .filter(({ text }) => text)
    .map(({ text, hidden }) => (
      <p key={hidden} className={clsx("wrap-anywhere line-clamp-2 text-ink-2 text-xs", hidden)}>
        {text}
      </p>
    ));
}
