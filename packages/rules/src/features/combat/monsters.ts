import { type CommandOf, isRefused, LIMITS, type Refused, refuse } from "@dweomer/events";
import { rollDice } from "../../engine/formula/dice-text";
import type { Scene } from "../../engine/scene/scene";
import { AVERAGE_SCORES, noRoomFor } from "../characters/add-character";
import { changeProfile } from "../kit/update";
import { joinCombat } from "./join";

/** "Orc 1", "Orc 2", … Monsters in sight ignore the numbers of hidden ones, since a gap would betray those. */
function namesFor({ game }: Scene, { name, count = 1, visibility }: CommandOf<"add-monsters">): string[] {
  const rivals = Object.values(game.characters).filter(
    (each) => visibility === "hidden" || each.visibility !== "hidden",
  );
  const taken = new Set(rivals.map((each) => each.name));
  if (count === 1 && !taken.has(name) && !taken.has(`${name} 1`)) return [name];
  const names: string[] = [];
  for (let number = taken.has(name) ? 2 : 1; names.length < count; number += 1) {
    if (!taken.has(`${name} ${number}`)) names.push(`${name} ${number}`);
  }
  return names;
}

/** Those in sight take the next numbers, so any hidden monster that had one of them moves to the end. */
function renumberHidden(scene: Scene, command: CommandOf<"add-monsters">, names: string[]): void {
  for (const { id, name, visibility, monster } of Object.values(scene.game.characters)) {
    if (!monster || visibility !== "hidden" || !names.includes(name)) continue;
    const [free = name] = namesFor(scene, { ...command, count: 1, visibility });
    scene.emit({ type: "character.renamed", character: id, name: free });
  }
}

export function reveal(scene: Scene, { characters }: CommandOf<"reveal">): Refused | undefined {
  const hidden = [...new Set(characters)].filter((id) => scene.character(id).visibility === "hidden");
  for (const character of hidden) scene.emit({ type: "visibility.changed", character, visibility: "masked" });
  return hidden.length > 0 ? undefined : refuse("wrong-phase", "None of them is hidden.");
}

export function addMonsters(scene: Scene, command: CommandOf<"add-monsters">): Refused | undefined {
  const { visibility = "masked" } = command;
  const monsters = namesFor(scene, command).map((name, index) => ({ name, id: `${command.character}-${index + 1}` }));
  const ids = monsters.map(({ id }) => id);
  const full = noRoomFor(scene.game, ids);
  if (full) return full;
  for (const { id, name } of monsters) {
    const rolled = rollDice(String(command.hp), scene.dice(id), "hit-points", `Hit points of ${name}`);
    if (isRefused(rolled)) return rolled;
    const hp = Math.min(Math.max(rolled.total, 1), LIMITS.amount);
    scene.emit({
      type: "character.added",
      character: id,
      name,
      hp,
      abilities: AVERAGE_SCORES,
      visibility,
      monster: true,
    });
    changeProfile(scene, id, command.profile);
  }
  if (visibility !== "hidden")
    renumberHidden(
      scene,
      command,
      monsters.map(({ name }) => name),
    );
  return scene.game.combat && joinCombat(scene, { characters: ids, foes: ids });
}
