import { HOUR, type Refused, refuse } from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import { NAME } from "../../engine/system/caster";
import type { Tally } from "../../engine/system/deeds";

/** C14: the numbers of a caster that the DM can set, beyond its level and pools. */
export function talliesOf({ system, actor }: CasterRef): Tally[] {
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
  return [...(system.tallies?.(actor) ?? []), ...hours];
}

export function setTallies(caster: CasterRef, values: Record<string, number>, arriving = false): Refused | undefined {
  for (const [key, value] of Object.entries(values)) {
    const tally = talliesOf(caster).find((each) => each.key === key);
    // A caster from another table may bring a number that this table's options have no use for.
    if (!tally && arriving) continue;
    if (!tally) return refuse("invalid", `${NAME} has no number called "${key}" just now.`);
    const { label, min = 0, max } = tally;
    if (value < min || value > max) return refuse("invalid", `${label} must be from ${min} to ${max}.`);
    tally.set(value);
  }
  return undefined;
}
