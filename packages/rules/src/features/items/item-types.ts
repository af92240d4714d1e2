import type { Item } from "@dweomer/events";
import { SELF } from "@dweomer/events";
import type { Table } from "../../engine/scene/table";
import { systemOf } from "../../engine/scene/table";
import type { Character } from "../../engine/state/character";
import type { ItemType } from "../../engine/system/deeds";
import { SPELL_ITEM_TYPES } from "../../engine/system/spell-items";

export function itemTypesAt({ systems }: Pick<Table, "systems">): ItemType[] {
  return [...SPELL_ITEM_TYPES, ...systems.flatMap((system) => system.itemTypes ?? [])];
}

/** The systems of an item's holder come first, since one may have its own idea of a scroll. */
export function findItemType(table: Pick<Table, "systems">, holder: Character, type: string): ItemType | undefined {
  const own = Object.values(holder.casters).flatMap(({ system }) => systemOf(table, system).itemTypes ?? []);
  return [...own, ...itemTypesAt(table)].find((each) => each.type === type);
}

/** An item as a system sees it, which says of its author only whether that is the holder. */
export function withoutAuthorId({ author, ...item }: Item, holder: string): Item {
  return author === holder ? { ...item, author: SELF } : item;
}
