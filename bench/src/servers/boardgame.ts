import { Server } from "boardgame.io/server";
import { announce } from "./toy";
import { TOY_GAME } from "./toy-game";

// Its own `run` listens on every address. A match is made when a client first asks for it.
const http = Server({ games: [TOY_GAME], origins: [] }).app.listen(0, "127.0.0.1", () => announce(http));
