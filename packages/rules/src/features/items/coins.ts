import type { Refused } from "@dweomer/events";
import type { Scene } from "../../engine/scene/scene";
import { shortOfCoins } from "../../engine/system/coins";

/** Takes as much of a price as the purse holds. Without a purse, the price is only logged. */
export function takeCoins(scene: Scene, id: string, price: number, why: string): void {
  const amount = Math.min(price, scene.character(id).coins ?? price);
  if (amount > 0) scene.emit({ type: "coins.paid", character: id, amount, why });
}

export function payCoins(scene: Scene, id: string, price: number, why: string): Refused | undefined {
  const refused = scene.overrule(shortOfCoins(scene.character(id), price));
  if (!refused) takeCoins(scene, id, price, why);
  return refused;
}
