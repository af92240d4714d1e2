import type { CommandOf, Refused } from "@dweomer/events";
import { refuse } from "@dweomer/events";
import type { Scene } from "../../engine/scene/scene";
import { placeOrAsk } from "./initiative";

export const NO_FIGHT = refuse("wrong-phase", "There is no fight going on.");

type Fighters = Pick<CommandOf<"join-combat">, "characters" | "foes">;

export function startCombat(scene: Scene, fighters: Fighters): Refused | undefined {
  if (scene.game.combat) return refuse("wrong-phase", "A fight is already going on.");
  scene.emit({ type: "combat.began" });
  return joinCombat(scene, fighters);
}

export function joinCombat(scene: Scene, { characters, foes = [] }: Fighters): Refused | undefined {
  const { combat } = scene.game;
  if (!combat) return NO_FIGHT;
  const stray = foes.find((id) => !characters.includes(id));
  if (stray) return refuse("invalid", `The foe "${stray}" is not among the characters who are to fight.`);
  const ids = [...new Set(characters)];
  for (const character of ids) {
    const { name, fighter } = scene.character(character);
    if (fighter) return refuse("wrong-phase", `${name} is already in the fight.`);
    scene.emit({ type: "fighter.joined", character, side: foes.includes(character) ? "foes" : "party" });
  }
  if (combat.stage === "act") placeOrAsk(scene, ids);
  return undefined;
}
