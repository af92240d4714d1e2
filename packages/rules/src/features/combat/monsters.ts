import {
  type CommandOf,
  type Encounter,
  type Foe,
  isRefused,
  LIMITS,
  type Refused,
  refuse,
  type Visibility,
} from "@dweomer/events";
import { rollDice } from "../../engine/formula/dice-text";
import type { Scene } from "../../engine/scene/scene";
import { addCharacter, noRoomFor } from "../characters/add-character";
import { joinCombat } from "./join";

type Kind = Pick<CommandOf<"add-monsters">, "name" | "count" | "visibility">;

/** "Orc 1", "Orc 2", … Monsters in sight ignore the numbers of hidden ones, since a gap would betray those. */
function namesFor({ game }: Scene, { name, count = 1, visibility }: Kind): string[] {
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
function renumberHidden(scene: Scene, kind: Kind, names: string[]): void {
  for (const { id, name, visibility, monster } of Object.values(scene.game.characters)) {
    if (!monster || visibility !== "hidden" || !names.includes(name)) continue;
    const [free = name] = namesFor(scene, { ...kind, count: 1, visibility });
    scene.emit({ type: "character.renamed", character: id, name: free });
  }
}

export function reveal(scene: Scene, { characters }: CommandOf<"reveal">): Refused | undefined {
  const hidden = [...new Set(characters)].filter((id) => scene.character(id).visibility === "hidden");
  for (const character of hidden) scene.emit({ type: "visibility.changed", character, visibility: "masked" });
  return hidden.length > 0 ? undefined : refuse("wrong-phase", "None of them is hidden.");
}

interface Entrance {
  visibility: Visibility;
  /** They appear as "a flind", and not by name. */
  nameless?: boolean;
}

/** Puts a foe's monsters on the table, each with its own hit points, and gives their ids. */
export function bringIn(
  scene: Scene,
  group: string,
  foe: Foe & Pick<Encounter, "systems">,
  entrance: Entrance,
): string[] | Refused {
  const { count, named: _named, ...character } = foe;
  const { visibility, nameless } = entrance;
  const kind = { name: foe.name, count, visibility };
  const names = namesFor(scene, kind);
  const monsters = names.map((name, index) => ({ name, id: `${group}-${index + 1}` }));
  const ids = monsters.map(({ id }) => id);
  const full = noRoomFor(scene.game, ids);
  if (full) return full;
  for (const { id, name } of monsters) {
    const rolled = rollDice(String(foe.hp), scene.dice(id), "hit-points", `Hit points of ${name}`);
    if (isRefused(rolled)) return refuse(rolled.refusal.code, `${foe.name}'s hit points: ${rolled.refusal.message}`);
    const hp = Math.min(Math.max(rolled.total, 1), LIMITS.amount);
    const monster = { monster: true, nameless: nameless || undefined };
    const refused = addCharacter(scene, { ...character, character: id, name, hp, visibility }, { role: "dm" }, monster);
    if (refused) return refused;
  }
  if (visibility !== "hidden") renumberHidden(scene, kind, names);
  return ids;
}

export function addMonsters(scene: Scene, command: CommandOf<"add-monsters">): Refused | undefined {
  const { character, name, hp, count, profile, visibility = "masked", join = true } = command;
  const ids = bringIn(scene, character, { name, hp, count, profile }, { visibility });
  if (isRefused(ids)) return ids;
  return join ? scene.game.combat && joinCombat(scene, { characters: ids, foes: ids }) : undefined;
}
