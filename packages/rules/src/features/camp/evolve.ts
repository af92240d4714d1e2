import type { GameEvolvers } from "../../engine/scene/feature";
import { unchanged } from "../../engine/scene/feature";

export const gameEvolvers = {
  "camp.made": (game, { camp }) => ({ ...game, camp }),
  "camp.ambushed": unchanged,
  "camp.resumed": unchanged,
  "camp.struck": (game) => ({ ...game, camp: undefined }),
} satisfies GameEvolvers;
