import type { CharacterEvolvers, GameEvolvers } from "../../engine/scene/feature";
import { unchanged } from "../../engine/scene/feature";

export const gameEvolvers = { "downtime.began": (game) => ({ ...game, camp: undefined }) } satisfies GameEvolvers;

export const evolvers = {
  "plan.ended": unchanged,
  "plans.kept": (character, { plans }) => ({ ...character, plans: plans.length > 0 ? plans : undefined }),
} satisfies CharacterEvolvers;
