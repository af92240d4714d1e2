import type { Game } from "boardgame.io";
import { manaAfter, TOY_POOLS, type ToyMove } from "./toy";

export interface ToyState {
  seq: number;
  pools: number[];
}

/** Anyone may move at any time, and only the server applies a move. Without undo, its state does not grow. */
export const TOY_GAME: Game<ToyState> = {
  name: "toy",
  disableUndo: true,
  setup: () => ({ seq: 0, pools: [...TOY_POOLS] }),
  turn: { activePlayers: { all: "play" } },
  moves: {
    cast: {
      client: false,
      move({ G }, move: ToyMove) {
        G.seq = move.seq;
        G.pools[move.caster] = manaAfter(G.pools[move.caster] ?? 0, move);
      },
    },
  },
};
