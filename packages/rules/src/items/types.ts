import type { Caster } from "../caster";
import type { ItemType } from "../system";
import { SYSTEMS } from "../systems";
import { SPELL_ITEM_TYPES } from "./spell-items";

export const ITEM_TYPES: ItemType[] = [...SPELL_ITEM_TYPES, ...SYSTEMS.flatMap((system) => system.itemTypes ?? [])];

/** The systems of an item's holder come first, since one may have its own idea of a scroll. */
export function findItemType(type: string, holder: Caster[]): ItemType | undefined {
  return [...holder.flatMap(({ system }) => system.itemTypes ?? []), ...ITEM_TYPES].find((each) => each.type === type);
}
