import { HOUR } from "@dweomer/events";
import type { Actor } from "./actor";
import type { Tally } from "./system";

/** C14: the numbers of a caster that the DM can set, beyond its level and pools. */
export function talliesOf(actor: Actor): Tally[] {
  const unlearned = Object.values(actor.state.spells).filter(
    ({ status }) => status === "learning" || status === "forgotten",
  );
  const hours = unlearned.map(
    (spell): Tally => ({
      key: `hours:${spell.name}`,
      label: `Hours studied on ${spell.name}`,
      value: Math.floor((spell.studiedSeconds ?? 0) / HOUR),
      max: 1_000,
      set: (value) => actor.credit(spell, value * HOUR),
    }),
  );
  return [...(actor.system.tallies?.(actor) ?? []), ...hours];
}
