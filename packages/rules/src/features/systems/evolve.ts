import type { GameEvolvers } from "../../engine/scene/feature";
import type { Game } from "../../engine/state/game";
import { without } from "../../engine/state/records";

function offering(game: Game, ids: string[], offered: boolean): Game {
  const others = (game.hiddenSystems ?? []).filter((id) => !ids.includes(id));
  return { ...game, hiddenSystems: offered ? others : [...others, ...ids] };
}

export const gameEvolvers = {
  "system.defined"(game, { system, file }) {
    const revision = (game.ownSystems?.[system]?.revision ?? 0) + 1;
    return { ...game, ownSystems: { ...game.ownSystems, [system]: { file: JSON.stringify(file), revision } } };
  },
  "system.removed": (game, { system }) => ({
    ...offering(game, [system], true),
    ownSystems: without(game.ownSystems ?? {}, system),
  }),
  "systems.offered": (game, { systems, offered }) =>
    offering(
      game,
      systems.map(({ system }) => system),
      offered,
    ),
} satisfies GameEvolvers;
