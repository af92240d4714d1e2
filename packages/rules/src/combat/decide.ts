import { type CommandOf, type Refused, refuse } from "@dweomer/events";
import { release } from "../decide/casting";
import { passTime } from "../decide/time";
import { roundSeconds } from "../options";
import type { Scene } from "../scene";
import type { Character, Game } from "../state";
import { place } from "./initiative";

const NO_FIGHT = refuse("wrong-phase", "There is no fight going on.");

type Fighters = Pick<CommandOf<"join-combat">, "characters" | "foes">;

function fightersOf({ characters }: Game): Character[] {
  return Object.values(characters).filter(({ fighter }) => fighter);
}

function notFighting(scene: Scene, ids: string[]): Refused | undefined {
  const bystander = ids.map((id) => scene.character(id)).find(({ fighter }) => !fighter);
  return bystander && refuse("wrong-phase", `${bystander.name} is not in the fight.`);
}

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
  if (combat.stage === "act") place(scene, ids);
  return undefined;
}

export function leaveCombat(scene: Scene, { characters }: CommandOf<"leave-combat">): Refused | undefined {
  const refused = notFighting(scene, characters);
  if (!refused) for (const character of new Set(characters)) scene.emit({ type: "fighter.left", character });
  return refused;
}

export function rollInitiative(scene: Scene): Refused | undefined {
  const { combat } = scene.game;
  if (!combat) return NO_FIGHT;
  if (combat.stage === "act") return refuse("wrong-phase", "Initiative has already been rolled for this round.");
  scene.emit({ type: "initiative.rolled" });
  place(
    scene,
    fightersOf(scene.game).map(({ id }) => id),
  );
  return undefined;
}

export function endTurn(scene: Scene, { characters }: CommandOf<"end-turn">): Refused | undefined {
  if (scene.game.combat?.stage !== "act") return refuse("wrong-phase", "Nobody has a turn until initiative is rolled.");
  const refused = notFighting(scene, characters);
  if (!refused) for (const character of new Set(characters)) scene.emit({ type: "fighter.acted", character });
  return refused;
}

export function timeCasting(scene: Scene, { character, rounds }: CommandOf<"time-casting">): Refused | undefined {
  const { combat } = scene.game;
  const { name, casting, fighter } = scene.character(character);
  if (!combat || !fighter || !casting) return refuse("wrong-phase", `${name} is not casting in a fight.`);
  scene.emit({ type: "casting.timed", character, round: rounds > 0 ? combat.round + rounds - 1 : undefined });
  return undefined;
}

/** C11: the clock moves a round, and the castings that fall due with it go off. Other unreleased ones carry over. */
export function endRound(scene: Scene): Refused | undefined {
  const { combat, clock } = scene.game;
  if (!combat) return NO_FIGHT;
  passTime(scene, clock + roundSeconds(scene.game));
  for (const { id, casting } of fightersOf(scene.game)) {
    if (casting?.timing?.round === combat.round) scene.attempt(() => release(scene, { character: id }));
  }
  scene.emit({ type: "round.ended" });
  return undefined;
}

export function endCombat(scene: Scene, { clear }: CommandOf<"end-combat">): Refused | undefined {
  if (!scene.game.combat) return NO_FIGHT;
  const fighters = fightersOf(scene.game);
  const stray = clear?.find((id) => !fighters.some((fighter) => fighter.id === id && fighter.owner === undefined));
  if (stray) return refuse("invalid", `Only the DM's own fighters can be cleared, and "${stray}" is not one.`);
  const cleared = fighters.filter(({ id, monster, owner }) => (clear ? clear.includes(id) : monster && !owner));
  scene.emit({ type: "combat.ended" });
  for (const { id } of cleared) scene.emit({ type: "character.cleared", character: id });
  return undefined;
}
