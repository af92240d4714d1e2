import type { GameEvolvers } from "../../engine/scene/feature";

export const gameEvolvers = { "clock.advanced": (game, { to }) => ({ ...game, clock: to }) } satisfies GameEvolvers;
