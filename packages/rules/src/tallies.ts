import { HOUR, type Refused, refuse } from "@dweomer/events";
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

export function setTallies(actor: Actor, values: Record<string, number>, arriving = false): Refused | undefined {
  for (const [key, value] of Object.entries(values)) {
    const tally = talliesOf(actor).find((each) => each.key === key);
    // A caster from another table may bring a number that this table's options have no use for.
    if (!tally && arriving) continue;
    if (!tally) return refuse("invalid", `${actor.name} has no number called "${key}" just now.`);
    const { label, min = 0, max } = tally;
    if (value < min || value > max) return refuse("invalid", `${label} must be from ${min} to ${max}.`);
    tally.set(value);
  }
  return undefined;
}
