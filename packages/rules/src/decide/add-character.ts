import {
  type Abilities,
  type CommandOf,
  LIMITS,
  type NewCaster,
  type Refused,
  refuse,
  type Viewer,
} from "@dweomer/events";
import { spheres as SPHERES } from "../data/tables.json";
import type { Scene } from "../scene";
import { findSchool, SCHOOLS } from "../spells/schools";
import { findSystem, SYSTEMS } from "../systems";
import { listed } from "../words";
import { writeSpells } from "./book";
import { handOver } from "./ownership";
import { setPools } from "./pools";
import { setWounds } from "./wounds";

/** C2: a score left out is 10. */
const AVERAGE: Abilities = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

export function addCharacter(scene: Scene, command: CommandOf<"add-character">, sender: Viewer): Refused | undefined {
  const { name, hp, coins, claimable, wounds, casters = [] } = command;
  const seat = sender.role === "player" ? sender.seat : undefined;
  // A player's ids are a space of their own, so that a clash can never betray a hidden character.
  const id = seat ? `${seat}:${command.character}` : command.character;
  if (scene.game.characters[id]) return refuse("invalid", `The id "${id}" is already taken.`);
  if (Object.keys(scene.game.characters).length >= LIMITS.characters) {
    return refuse("too-large", `A table holds at most ${LIMITS.characters} characters in play.`);
  }

  const owner = seat ?? command.owner;
  const visibility = command.visibility ?? (owner || claimable ? "open" : "masked");
  const abilities = { ...AVERAGE, ...command.abilities };
  scene.emit({ type: "character.added", character: id, name, hp, abilities, visibility });
  if (coins !== undefined) scene.emit({ type: "coins.counted", character: id, coins });
  let refused = handOver(scene, id, { owner, claimable, visibility });
  for (const caster of casters) refused ??= addCaster(scene, id, caster);
  if (wounds?.now !== undefined && wounds.now > hp) return refuse("invalid", `${name} has at most ${hp} hit points.`);
  return refused ?? (wounds && setWounds(scene, id, wounds));
}

export function addCaster(scene: Scene, id: string, caster: NewCaster): Refused | undefined {
  const refused = unfit(caster);
  if (refused) return refused;
  const { class: as, system, level, spheres, pools = {} } = caster;
  const { name, casters } = scene.character(id);
  if (casters[as]) return refuse("invalid", `${name} can be a ${as} only once.`);

  const school = caster.school && findSchool(caster.school);
  const narrowed = spheres && spheres.major.length + spheres.minor.length > 0 ? spheres : undefined;
  scene.emit({ type: "caster.added", character: id, as, system, level, school, spheres: narrowed });
  const actor = scene.actor(id, as);
  actor.refit();
  const over = Object.entries(pools).find(([pool, now]) => now > (actor.state.pools[pool]?.max ?? now))?.[0];
  if (over) return refuse("invalid", `${name} has at most ${actor.pool(over).max} ${over}.`);
  return writeSpells(actor, caster.spells ?? []) ?? actor.system.begin?.(actor, caster) ?? setPools(actor, pools);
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
