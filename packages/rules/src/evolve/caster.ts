import type { CasterEvent, EventOf } from "@dweomer/events";
import { present } from "../present";
import { without } from "../records";
import type { CasterState, Character } from "../state";
import { systemOf } from "../systems";
import { withPayment } from "./casting";

export function evolveCaster(character: Character, event: CasterEvent): Character {
  if (event.type === "caster.removed") return { ...character, casters: without(character.casters, event.as) };
  const caster =
    event.type === "caster.added"
      ? newCaster(event)
      : changed(present(character.casters[event.as], "such caster"), event);
  const next = { ...character, casters: { ...character.casters, [event.as]: caster } };
  if (event.type === "pool.paid") return withPayment(next, { [event.pool]: event.amount });
  if (event.type === "pool.refunded") return withPayment(next, { [event.pool]: -event.amount });
  return next;
}

function newCaster({ system, level, school, spheres }: EventOf<"caster.added">): CasterState {
  const memory = systemOf(system).memory.initial;
  return { system, level, school, spheres, pools: {}, spells: {}, releases: 0, memory };
}

function changed(
  caster: CasterState,
  event: Exclude<CasterEvent, { type: "caster.added" | "caster.removed" }>,
): CasterState {
  const { pools, spells } = caster;
  switch (event.type) {
    case "level.changed":
      return { ...caster, level: event.level };
    case "pool.sized":
      return { ...caster, pools: { ...pools, [event.pool]: { now: event.now, max: event.max, ruled: event.ruled } } };
    case "pool.closed":
      return { ...caster, pools: without(pools, event.pool) };
    case "pool.paid":
    case "pool.spent":
      return withPool(caster, event.pool, (now) => now - event.amount);
    case "pool.refunded":
    case "pool.restored":
      return withPool(caster, event.pool, (now) => now + event.amount);
    case "pool.set":
      return withPool(caster, event.pool, () => event.now);
    case "spell.marked": {
      const { spell, status } = event;
      const { lastRelease, studiedSeconds, status: was } = spells[spell.name] ?? {};
      const marked = { ...spell, status, lastRelease, studiedSeconds: status === was ? studiedSeconds : undefined };
      return { ...caster, spells: { ...spells, [spell.name]: marked } };
    }
    case "spell.studied": {
      const studied = { ...present(spells[event.spell], "spell being studied"), studiedSeconds: event.seconds };
      return { ...caster, spells: { ...spells, [event.spell]: studied } };
    }
    case "spell.struck":
      return { ...caster, spells: without(spells, event.spell) };
    case "caster.noted": {
      const { facts, evolve } = systemOf(caster.system).memory;
      return { ...caster, memory: evolve(caster.memory, facts.parse(event.fact)) };
    }
  }
}

function withPool(caster: CasterState, name: string, change: (now: number) => number): CasterState {
  const pool = present(caster.pools[name], `pool called ${name}`);
  return { ...caster, pools: { ...caster.pools, [name]: { ...pool, now: change(pool.now) } } };
}
