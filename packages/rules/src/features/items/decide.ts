import { type CommandOf, isRefused, LIMITS, listed, type Refused, refuse, SELF } from "@dweomer/events";
import { TableRules } from "../../engine/rulebook/table-rules";
import type { Deciders } from "../../engine/scene/feature";
import type { Scene } from "../../engine/scene/scene";
import { undergo } from "../activity/upsets";
import { resizeAllPools } from "../casters/pools";
import { findItemType, itemTypesAt } from "./item-types";

export function give(
  scene: Scene,
  { character, item: asked }: Pick<CommandOf<"give">, "character" | "item">,
): Refused | undefined {
  const { name, items } = scene.character(character);
  if (items.some(({ id }) => id === asked.id)) return refuse("invalid", `${name} already has an item "${asked.id}".`);
  if (items.length >= LIMITS.itemsPerCharacter) {
    return refuse("too-large", `A character carries at most ${LIMITS.itemsPerCharacter} items.`);
  }
  const type = findItemType(scene, scene.character(character), asked.type);
  if (!type) {
    const types = new Set(itemTypesAt(scene).map((each) => each.type));
    return refuse("invalid", `An item's type is ${listed([...types], "or")}.`);
  }
  const made = type.make({ ...asked, author: asked.author && SELF }, new TableRules(scene));
  if (isRefused(made)) return made;
  const author = made.author && (asked.author === SELF ? character : asked.author);
  scene.emit({ type: "item.gained", character, item: { ...made, author } });
  resizeAllPools(scene, character);
  return undefined;
}

function take(scene: Scene, { character, item }: CommandOf<"take">): Refused | undefined {
  const { name, items, casting, study } = scene.character(character);
  if (!items.some(({ id }) => id === item)) return refuse("not-found", `${name} has no such item.`);
  if (casting?.scroll === item || study?.subject.scroll === item) undergo(scene, character, { type: "disturbed" });
  scene.emit({ type: "item.lost", character, item });
  resizeAllPools(scene, character);
  return undefined;
}

export const deciders = { give, take } satisfies Deciders;
