import { type CommandOf, type Item, type Refused, refuse } from "@dweomer/events";
import type { ItemType } from "../../system";
import type { Wizard } from "./memory";

export function carried({ character }: Wizard, { type }: ItemType): Item[] {
  return character.items.filter((item) => item.type === type);
}

/** The item that a command's `values.item` names. */
export function itemMeant(wizard: Wizard, kind: ItemType, values: CommandOf<"act">["values"]): Item | Refused {
  const item = carried(wizard, kind).find(({ id }) => id === values?.item);
  return item ?? refuse("not-found", `Name ${kind.label} that ${wizard.name} carries.`);
}
