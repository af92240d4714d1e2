import type { WholeCharacter } from "@dweomer/events";
import { ABILITIES, ABILITY_NAMES } from "@dweomer/events/terms";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { OrderStrip } from "../../features/combat/order-strip";
import { useWide } from "../../ui/panes";

/** In place of the spells, one who casts none has the order of the fight, their scores and their items. */
export function NonCaster({ character: { abilities, items } }: { character: WholeCharacter }): ReactNode {
  const { combat } = useTable().view;
  // A wide screen has the order already, above the party.
  const wide = useWide();
  return (
    <>
      {combat && !wide && (
        <div className="-mx-5 *:px-5 *:pt-4">
          <OrderStrip combat={combat} />
        </div>
      )}
      <dl className="my-4 grid grid-cols-3 gap-2">
        {ABILITIES.map((ability) => (
          <div key={ability} className="rounded-lg border bg-surface py-2 text-center">
            <dt className="text-ink-3 text-xs">{ABILITY_NAMES[ability]}</dt>
            <dd className="font-semibold text-xl">{abilities[ability]}</dd>
          </div>
        ))}
      </dl>
      <ul aria-label="Items" className="divide-y empty:hidden">
        {items.map(({ id, name, summary }) => (
          <li key={id} className="wrap-anywhere py-2 font-medium font-serif text-lg">
            {name} <span className="block font-normal font-sans text-ink-3 text-xs">{summary}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
