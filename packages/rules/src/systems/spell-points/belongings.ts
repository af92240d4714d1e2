import { type CommandOf, type Item, type Refused, refuse } from "@dweomer/events";
import { NAME } from "../../engine/system/caster";
import type { ItemType } from "../../engine/system/deeds";
import type { Wizard } from "./memory";

export function carried({ items }: Wizard, { type }: ItemType): Item[] {
  return items.filter((item) => item.type === type);
}

/** The item that a command's `values.item` names. */
export function itemMeant(wizard: Wizard, kind: ItemType, values: CommandOf<"act">["values"]): Item | Refused {
  const item = carried(wizard, kind).find(({ id }) => id === values?.item);
  return item ?? refuse("not-found", `Name ${kind.label} that ${NAME} carries.`);
}
