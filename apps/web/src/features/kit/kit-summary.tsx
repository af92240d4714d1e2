import type { WholeCharacter } from "@dweomer/events";
import { signed } from "@dweomer/events/words";
import type { ReactNode } from "react";

/** For a card: armour class and stats on one line, and what is left of uses and supplies on another. */
export function KitSummary({ character }: { character: WholeCharacter }): ReactNode {
  const { profile: { armourClass, save, stats } = {}, uses = {}, supplies = {} } = character;
  const figures = [armourClass !== undefined && `AC ${signed(armourClass)}`, save && `Saves on ${save}`, stats];
  const kept = [
    ...Object.entries(uses).map(([name, { left, max }]) => `${name} ${left}/${max}`),
    ...Object.entries(supplies).map(([name, { count }]) => `${name} ${count}`),
  ];
  return [figures, kept]
    .map((parts) => parts.filter(Boolean).join(" · "))
    .filter(Boolean)
    .map((line) => (
      <p key={line} className="wrap-anywhere line-clamp-2 text-ink-2 text-xs in-data-fitted:in-data-brief:hidden">
        {line}
      </p>
    ));
}
