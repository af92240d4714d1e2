import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { Client as ColyseusClient } from "colyseus.js";
import { builtFile, startServer } from "../processes";
import { type ToyMove, toyMove } from "../servers/toy";
import { TOY_GAME } from "../servers/toy-game";
import { type Arrivals, CLIENTS_PER_TABLE, countArrivals, inBatches, type PlayedTable, type Side } from "./side";
import { gather } from "./sockets";

// boardgame.io's entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { Client: BoardgameClient }: typeof import("boardgame.io/client") = require("boardgame.io/client");
const { SocketIO }: typeof import("boardgame.io/multiplayer") = require("boardgame.io/multiplayer");

interface ToyClient {
  send(move: ToyMove): void;
  close(): void;
}

async function toyTable(join: (client: number, arrivals: Arrivals) => Promise<ToyClient>): Promise<PlayedTable> {
  const arrivals = countArrivals(CLIENTS_PER_TABLE);
  // The first to come makes the room.
  const clients = [
    await join(0, arrivals),
    ...(await inBatches(CLIENTS_PER_TABLE - 1, (other) => join(other + 1, arrivals))),
  ];
  let seq = 0;
  return {
    async play() {
      const move = toyMove(++seq);
      const arrived = arrivals.of(seq);
      clients[move.caster]?.send(move);
      await arrived;
      return "cast";
    },
    close() {
      for (const client of clients) client.close();
    },
  };
}

export async function startRelay(): Promise<Side> {
  const server = await startServer([builtFile("relay")]);
  async function openTable(spectators = 0): Promise<PlayedTable> {
    const ticket = { url: server.url, table: randomUUID() };
    const audience = await gather(Array(CLIENTS_PER_TABLE).fill(ticket), Array(spectators).fill(ticket));
    return {
      async play() {
        const move = toyMove(audience.nextSeq());
        await audience.send(move.caster, move);
        return "cast";
      },
      close: audience.close,
    };
  }
  return { name: "Relay", server, openTable };
}

export async function startColyseus(): Promise<Side> {
  const server = await startServer([builtFile("colyseus")]);
  const lobby = new ColyseusClient(server.url);
  function openTable(): Promise<PlayedTable> {
    let roomId: string | undefined;
    return toyTable(async (client, arrivals) => {
      const room = await (roomId ? lobby.joinById<{ seq: number }>(roomId) : lobby.create<{ seq: number }>("toy"));
      roomId = room.roomId;
      await new Promise((resolve) => room.onStateChange.once(resolve));
      room.onStateChange(({ seq }) => arrivals.heard(client, seq));
      return { send: (move) => room.send("command", move), close: () => void room.leave() };
    });
  }
  return { name: "Colyseus", server, openTable };
}

export async function startBoardgame(): Promise<Side> {
  const server = await startServer([builtFile("boardgame")]);
  function openTable(): Promise<PlayedTable> {
    const match = { game: TOY_GAME, matchID: randomUUID(), numPlayers: CLIENTS_PER_TABLE, debug: false };
    return toyTable(async (client, arrivals) => {
      const socketOpts = { forceNew: true, reconnection: false, transports: ["websocket"] };
      const multiplayer = SocketIO({ server: server.url, socketOpts });
      const player = BoardgameClient({ ...match, playerID: `${client}`, multiplayer });
      await new Promise<void>((resolve) => {
        player.subscribe((state) => {
          if (state) resolve(arrivals.heard(client, state.G.seq));
        });
        player.start();
      });
      return { send: (move) => player.moves.cast?.(move), close: () => player.stop() };
    });
  }
  return { name: "boardgame.io", server, openTable };
}
