import { type CommandOf, type Refused, refuse } from "@dweomer/events";
import { roundSeconds } from "../../engine/rulebook/options";
import type { Deciders } from "../../engine/scene/feature";
import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import type { Game } from "../../engine/state/game";
import { release } from "../casting/phases";
import { passTime } from "../time/pass-time";
import { place } from "./initiative";
import { joinCombat, NO_FIGHT, startCombat } from "./join";
import { addMonsters } from "./monsters";

function fightersOf({ characters }: Game): Character[] {
  return Object.values(characters).filter(({ fighter }) => fighter);
}

function notFighting(scene: Scene, ids: string[]): Refused | undefined {
  const bystander = ids.map((id) => scene.character(id)).find(({ fighter }) => !fighter);
  return bystander && refuse("wrong-phase", `${bystander.name} is not in the fight.`);
}

function leaveCombat(scene: Scene, { characters }: CommandOf<"leave-combat">): Refused | undefined {
  const refused = notFighting(scene, characters);
  if (!refused) for (const character of new Set(characters)) scene.emit({ type: "fighter.left", character });
  return refused;
}

function rollInitiative(scene: Scene): Refused | undefined {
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

function endTurn(scene: Scene, { characters }: CommandOf<"end-turn">): Refused | undefined {
  if (scene.game.combat?.stage !== "act") return refuse("wrong-phase", "Nobody has a turn until initiative is rolled.");
  const refused = notFighting(scene, characters);
  if (!refused) for (const character of new Set(characters)) scene.emit({ type: "fighter.acted", character });
  return refused;
}

function timeCasting(scene: Scene, { character, rounds }: CommandOf<"time-casting">): Refused | undefined {
  const { combat } = scene.game;
  const { name, casting, fighter } = scene.character(character);
  if (!combat || !fighter || !casting) return refuse("wrong-phase", `${name} is not casting in a fight.`);
  scene.emit({ type: "casting.timed", character, round: rounds > 0 ? combat.round + rounds - 1 : undefined });
  return undefined;
}

/** C11: the clock moves a round, and the castings that fall due with it go off. Other unreleased ones carry over. */
function endRound(scene: Scene): Refused | undefined {
  const { combat, clock } = scene.game;
  if (!combat) return NO_FIGHT;
  passTime(scene, clock + roundSeconds(scene.game));
  for (const { id, casting } of fightersOf(scene.game)) {
    if (casting?.timing?.round === combat.round) scene.attempt(() => release(scene, { character: id }));
  }
  scene.emit({ type: "round.ended" });
  return undefined;
}

function endCombat(scene: Scene, { clear }: CommandOf<"end-combat">): Refused | undefined {
  if (!scene.game.combat) return NO_FIGHT;
  const fighters = fightersOf(scene.game);
  const stray = clear?.find((id) => !fighters.some((fighter) => fighter.id === id && fighter.owner === undefined));
  if (stray) return refuse("invalid", `Only the DM's own fighters can be cleared, and "${stray}" is not one.`);
  const cleared = fighters.filter(({ id, monster, owner }) => (clear ? clear.includes(id) : monster && !owner));
  scene.emit({ type: "combat.ended" });
  for (const { id } of cleared) scene.emit({ type: "character.cleared", character: id });
  return undefined;
}

export const deciders = {
  "start-combat": startCombat,
  "join-combat": joinCombat,
  "leave-combat": leaveCombat,
  "add-monsters": addMonsters,
  "roll-initiative": rollInitiative,
  "end-turn": endTurn,
  "time-casting": timeCasting,
  "end-round": endRound,
  "end-combat": endCombat,
} satisfies Deciders;
