import { type CommandOf, isRefused, LIMITS, type Refused, refuse, SELF } from "@dweomer/events";
import { findItemType, ITEM_TYPES } from "../items/types";
import type { Scene } from "../scene";
import { listed } from "../words";
import { disturb } from "./interruption";

export function give(
  scene: Scene,
  { character, item: asked }: Pick<CommandOf<"give">, "character" | "item">,
): Refused | undefined {
  const { name, items } = scene.character(character);
  if (items.some(({ id }) => id === asked.id)) return refuse("invalid", `${name} already has an item "${asked.id}".`);
  if (items.length >= LIMITS.itemsPerCharacter) {
    return refuse("too-large", `A character carries at most ${LIMITS.itemsPerCharacter} items.`);
  }
  const types = listed([...new Set(ITEM_TYPES.map(({ type }) => type))], "or");
  const item =
    findItemType(asked.type, scene.actors(character))?.make(
      { ...asked, author: asked.author === SELF ? character : asked.author },
      scene,
    ) ?? refuse("invalid", `An item's type is ${types}.`);
  if (isRefused(item)) return item;
  scene.emit({ type: "item.gained", character, item });
  for (const actor of scene.actors(character)) actor.refit();
  return undefined;
}

export function take(scene: Scene, { character, item }: CommandOf<"take">): Refused | undefined {
  const { name, items, casting, study } = scene.character(character);
  if (!items.some(({ id }) => id === item)) return refuse("not-found", `${name} has no such item.`);
  if (casting?.scroll === item || study?.subject.scroll === item) disturb(scene, character);
  scene.emit({ type: "item.lost", character, item });
  for (const actor of scene.actors(character)) actor.refit();
  return undefined;
}
