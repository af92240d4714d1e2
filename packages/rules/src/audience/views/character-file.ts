import type { SystemFields } from "@dweomer/events";
import {
  CHARACTER_FILE_VERSION,
  type CharacterFile,
  type Item,
  isRefused,
  type NewCaster,
  type NewItem,
  type Refused,
  SELF,
  type Viewer,
} from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Table } from "../../engine/scene/table";
import { talliesOf } from "../../features/casters/tallies";
import { characterSeenBy } from "../secrets/seen-table";
import { sceneFor } from "./scene-for";

function packCaster(caster: CasterRef): NewCaster {
  const { actor } = caster;
  const { system, level, school, spheres } = actor.state;
  const spells = Object.values(actor.state.spells);
  const rules = caster.system.pools(actor);
  const pools = Object.entries(actor.state.pools).filter(([name]) => !rules[name]?.fleeting);
  return {
    class: actor.as,
    system,
    level,
    school,
    spheres,
    // With their levels, since the next table's catalogue may lack them.
    spells: spells.map(({ name, level }) => ({ name, level })),
    statuses: Object.fromEntries(
      spells.filter(({ status }) => status !== "known").map(({ name, status }) => [name, status]),
    ),
    pools: Object.fromEntries(pools.map(([name, { now, max }]) => [name, Math.min(now, max)])),
    maxima: Object.fromEntries(pools.filter(([, { ruled }]) => ruled).map(([name, { max }]) => [name, max])),
    tallies: Object.fromEntries(talliesOf(caster).map(({ key, value }) => [key, value])),
    ...(caster.system.pack?.(actor) as SystemFields | undefined),
  };
}

/** Another table knows none of this one's characters, so only the holder's own authorship travels. */
function packItem({ spell, author, ...item }: Item, holder: string): NewItem {
  return { ...item, spell: spell?.name, level: spell?.level, author: author === holder ? SELF : undefined };
}

/** A character as things stand, in the terms of `add-character`, with nothing that ties it to this table's clock. */
export function characterFileOf(table: Table, viewer: Viewer, id: string): CharacterFile | Refused {
  const seen = characterSeenBy(table, viewer, id);
  if (isRefused(seen)) return seen;
  const { name, hp, abilities, coins, armour, bookLostAt, items, spellDice } = seen[1];
  const { max, now, burned, deep } = hp;
  const wounds = { now: Math.min(now, max), burned, deep };
  const casters = sceneFor(...seen)
    .casters(id)
    .map(packCaster);
  const carried = { coins, armour, hasBook: bookLostAt === undefined, items: items.map((item) => packItem(item, id)) };
  return {
    dweomer: "character",
    version: CHARACTER_FILE_VERSION,
    character: { name, hp: max, wounds, abilities, casters, ...carried, spellDice },
  };
}
