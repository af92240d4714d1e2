import {
  CHARACTER_FILE_VERSION,
  type CharacterFile,
  type Item,
  type NewCaster,
  type NewItem,
  type Refused,
  SELF,
  type Viewer,
} from "@dweomer/events";
import type { Actor } from "./actor";
import { unseen } from "./decide/permit";
import { noDice } from "./dice/stand-in";
import { Scene } from "./scene";
import type { Table } from "./state";
import { talliesOf } from "./tallies";

function packCaster(actor: Actor): NewCaster {
  const { system, level, school, spheres } = actor.state;
  const spells = Object.values(actor.state.spells);
  const rules = actor.system.pools(actor);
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
    tallies: Object.fromEntries(talliesOf(actor).map(({ key, value }) => [key, value])),
    ...actor.system.pack?.(actor),
  };
}

/** Another table knows none of this one's characters, so only the holder's own authorship travels. */
function packItem({ spell, author, ...item }: Item, holder: string): NewItem {
  return { ...item, spell: spell?.name, level: spell?.level, author: author === holder ? SELF : undefined };
}

/** A character as things stand, in the terms of `add-character`, with nothing that ties it to this table's clock. */
export function characterFileOf(table: Table, viewer: Viewer, id: string): CharacterFile | Refused {
  const refused = unseen(table.game, viewer, id);
  if (refused) return refused;
  const scene = new Scene(table, noDice);
  const { name, hp, abilities, coins, armour, bookLostAt, items, spellDice } = scene.character(id);
  const { max, now, burned, deep } = hp;
  const wounds = { now: Math.min(now, max), burned, deep };
  const casters = scene.actors(id).map(packCaster);
  const carried = { coins, armour, hasBook: bookLostAt === undefined, items: items.map((item) => packItem(item, id)) };
  return {
    dweomer: "character",
    version: CHARACTER_FILE_VERSION,
    character: { name, hp: max, wounds, abilities, casters, ...carried, spellDice },
  };
}
