import { type NewCaster, type Refused, refuse } from "@dweomer/events";
import type { Actor } from "../actor";
import { spheres as SPHERES } from "../data/tables.json";
import type { Scene } from "../scene";
import { findSchool, SCHOOLS } from "../spells/schools";
import { findSystem, SYSTEMS } from "../systems";
import { setTallies } from "../tallies";
import { listed } from "../words";
import { markSpells, writeSpells } from "./book";
import { refit, setPools, unknownPool } from "./pools";

export function addCaster(scene: Scene, id: string, caster: NewCaster): Refused | undefined {
  return enrol(scene, id, caster) ?? takeAsItStands(scene.actor(id, caster.class), caster);
}

export function enrol(scene: Scene, id: string, caster: NewCaster): Refused | undefined {
  const refused = unfit(caster);
  if (refused) return refused;
  const { class: as, system, level, spheres } = caster;
  const { name, casters } = scene.character(id);
  if (casters[as]) return refuse("invalid", `${name} can be a ${as} only once.`);

  const school = caster.school && findSchool(caster.school);
  const narrowed = spheres && spheres.major.length + spheres.minor.length > 0 ? spheres : undefined;
  scene.emit({ type: "caster.added", character: id, as, system, level, school, spheres: narrowed });
  const actor = scene.actor(id, as);
  actor.refit();
  return writeSpells(actor, caster.spells ?? []) ?? actor.system.begin?.(actor, caster);
}

/** C14: a caster who moves in mid-adventure. */
export function takeAsItStands(
  actor: Actor,
  { statuses = {}, tallies = {}, maxima = {}, pools = {} }: NewCaster,
): Refused | undefined {
  const refused = markSpells(actor, statuses) ?? setTallies(actor, tallies, true) ?? unknownPool(actor, maxima);
  if (refused) return refused;
  refit(actor, maxima);
  const [over] = Object.entries(pools).find(([pool, now]) => now > (actor.state.pools[pool]?.max ?? now)) ?? [];
  return over
    ? refuse("invalid", `${actor.name} has at most ${actor.pool(over).max} ${over}.`)
    : setPools(actor, pools);
}

/** A field that a system does not ask for would be lost without a word, so it is refused. */
const ASKED_BY_SOME = ["school", "spheres", "prepared", "cantrips"] as const;

function unfit(caster: NewCaster): Refused | undefined {
  const system = findSystem(caster.system);
  if (!system) {
    return refuse("invalid", `"${caster.system}" is not one of the systems: ${listed(SYSTEMS.map(({ id }) => id))}.`);
  }
  const asked = system.classes[caster.class]?.fields.map(({ path }) => path[0]);
  if (!asked) return refuse("invalid", `${system.name} is for a ${listed(Object.keys(system.classes), "or")}.`);
  const stray = ASKED_BY_SOME.find((field) => Object.keys(caster[field] ?? {}).length > 0 && !asked.includes(field));
  if (stray) return refuse("invalid", `"${stray}" means nothing to a ${caster.class} of ${system.name}.`);
  if (caster.school && !findSchool(caster.school)) {
    return refuse("invalid", `"${caster.school}" is not one of the schools: ${listed(SCHOOLS)}.`);
  }
  const { major = [], minor = [] } = caster.spheres ?? {};
  const unknown = [...major, ...minor].find((sphere) => !SPHERES.includes(sphere));
  return unknown ? refuse("invalid", `"${unknown}" is not one of the spheres: ${listed(SPHERES)}.`) : undefined;
}
