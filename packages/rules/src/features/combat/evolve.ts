import type { EventOf } from "@dweomer/events";
import type { CharacterEvolvers, GameEvolvers } from "../../engine/scene/feature";
import type { Character, Fighter } from "../../engine/state/character";
import type { Combat, Game } from "../../engine/state/game";
import { fightersOf, withCharacter } from "../../engine/state/game";
import { present } from "../../engine/state/present";
import { advanceChart } from "../../engine/statechart/activity";

function changeCombat(game: Game, change: (combat: Combat) => Partial<Combat>): Game {
  const combat = present(game.combat, "fight");
  return { ...game, combat: { ...combat, ...change(combat) } };
}

/** The end of a round or of a fight befalls each fighter, and so goes through each one's statechart. */
function changeFighters(
  game: Game,
  event: EventOf<"round.ended" | "combat.ended">,
  change: (fighter: Fighter) => Fighter | undefined,
): Game {
  const changed = Object.entries(game.characters).map(([id, each]) => [
    id,
    each.fighter ? advanceChart({ ...each, fighter: change(each.fighter) }, event, game.clock) : each,
  ]);
  return { ...game, characters: Object.fromEntries(changed) };
}

function changeFighter(character: Character, change: Partial<Fighter>): Character {
  return { ...character, fighter: { ...present(character.fighter, "fighter"), ...change } };
}

/** Monsters that are added together have one id but for their numbers. */
function groupOf({ id, monster }: Character): string | undefined {
  return monster ? id.replace(/-\d+$/, "") : undefined;
}

export const gameEvolvers = {
  "combat.began": (game) => ({ ...game, combat: { round: 1, stage: "declare", sides: {} } }),
  "initiative.rolled": (game, { highestFirst }) =>
    changeCombat(game, () => ({ stage: "act", rolledAt: game.clock, highestFirst })),
  "side.surprised": (game, { side }) =>
    fightersOf(game).reduce(
      (sofar, each) =>
        withCharacter(sofar, changeFighter(each, { surprised: each.fighter?.side === side || undefined })),
      game,
    ),
  "side.rolled": (game, { side, face }) => changeCombat(game, ({ sides }) => ({ sides: { ...sides, [side]: face } })),
  "round.ended": (game, event) =>
    changeCombat(
      changeFighters(game, event, ({ side, group, action }) => ({ side, group, action })),
      ({ round }) => ({ round: round + (event.rounds ?? 1), stage: "declare", sides: {} }),
    ),
  "combat.ended": (game, event) => ({ ...changeFighters(game, event, () => undefined), combat: undefined }),
  "fighter.left"(game, event) {
    const leaver = { ...present(game.characters[event.character], "fighter"), fighter: undefined };
    const without = withCharacter(game, advanceChart(leaver, event, game.clock));
    return changeCombat(without, ({ left = [] }) => ({ left: [...new Set([...left, leaver.id])] }));
  },
} satisfies GameEvolvers;

export const evolvers = {
  "fighter.joined": (character, { side }) => ({ ...character, fighter: { side, group: groupOf(character) } }),
  "action.declared": (character, { action }) => changeFighter(character, { action }),
  "fighter.placed": (character, { count }) =>
    changeFighter(character, { count, rolling: undefined, casts: character.casting && true }),
  "fighter.acted": (character) => changeFighter(character, { acted: character.fighter?.acted ?? "otherwise" }),
  "roll.awaited": (character, { purpose, label }) =>
    purpose === "initiative" ? changeFighter(character, { rolling: true }) : { ...character, awaited: label },
  "roll.settled": (character) => ({ ...character, awaited: undefined }),
} satisfies CharacterEvolvers;
