import type { GameEvolvers } from "../../engine/scene/feature";
import { without } from "../../engine/state/records";

export const gameEvolvers = {
  "options.changed": (game, { options }) => ({ ...game, options: { ...game.options, ...options } }),
  "option.reset": (game, { option }) => ({ ...game, options: without(game.options, option) }),
  "rules.edited"(game, { table, cells }) {
    const others = without(game.houseRules, table);
    return { ...game, houseRules: cells ? { ...others, [table]: cells } : others };
  },
  "spell.priced"(game, { spell, coins }) {
    const others = without(game.spellPrices, spell);
    return { ...game, spellPrices: coins > 0 ? { ...others, [spell]: coins } : others };
  },
} satisfies GameEvolvers;
