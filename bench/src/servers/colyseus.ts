import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { announce, manaAfter, TOY_POOLS, type ToyMove } from "./toy";

const State = schema({ seq: "number", pools: ["number"] });

class ToyRoom extends Room<InstanceType<typeof State>> {
  override onCreate(): void {
    this.state = new State();
    this.state.seq = 0;
    this.state.pools.push(...TOY_POOLS);
    // By default a patch waits for the next 50 ms tick, which would be a race against a timer.
    this.patchRate = 0;
    this.onMessage("command", (_client, move: ToyMove) => {
      this.state.seq = move.seq;
      this.state.pools[move.caster] = manaAfter(this.state.pools[move.caster] ?? 0, move);
      this.broadcastPatch();
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("toy", ToyRoom);
server.listen(0, "127.0.0.1").then(() => announce(http));
