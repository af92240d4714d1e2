import { HOUR, type Refused, refuse } from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import { NAME } from "../../engine/system/caster";
import type { Fit, Tally } from "../../engine/system/deeds";

function allTallies({ system, actor }: CasterRef): Tally[] {
  const unlearned = Object.values(actor.book).filter(({ status }) => status === "learning" || status === "forgotten");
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

/** C14: the numbers of a caster that the DM can set, beyond its level and pools. */
export function talliesOf(caster: CasterRef): Tally[] {
  return allTallies(caster).filter(({ unused }) => !unused);
}

function outOfRange({ label, min = 0, max }: Tally, value: number): Refused | undefined {
  return value < min || value > max ? refuse("invalid", `${label} must be from ${min} to ${max}.`) : undefined;
}

export function setTallies(caster: CasterRef, values: Record<string, number>): Refused | undefined {
  for (const [key, value] of Object.entries(values)) {
    const tally = talliesOf(caster).find((each) => each.key === key);
    if (!tally) return refuse("invalid", `${NAME} has no number called "${key}" just now.`);
    const refused = outOfRange(tally, value);
    if (refused) return refused;
    tally.set(value);
  }
  return undefined;
}

/** Sets the tallies that a new caster brings. One that is unknown here, or already has that value, is skipped. */
export function bringTallies(caster: CasterRef, values: Record<string, number>, fit?: Fit): Refused | undefined {
  let tallies = allTallies(caster);
  for (const [key, given] of Object.entries(values)) {
    const tally = tallies.find((each) => each.key === key);
    if (!tally || tally.value === given) continue;
    const { label, min = 0, max, maxOnArrival } = tally;
    const value = fit ? Math.min(Math.max(given, min), maxOnArrival ?? max) : given;
    const refused = outOfRange(tally, value);
    if (refused) return refused;
    if (value !== given && maxOnArrival === undefined) fit?.([`has ${value} in place of ${given} for “${label}”`]);
    tally.set(value);
    tallies = allTallies(caster);
  }
  return undefined;
}
