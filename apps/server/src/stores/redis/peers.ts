import { randomUUID } from "node:crypto";
import type { Presence } from "@dweomer/events";
import type { BaseLogger } from "pino";
import { type News, type Peers, PRESENCE_LIFE_MS } from "../peers";
import { CHANNEL } from "./client";
import { connect, type RedisConnection } from "./connection";
import { keyOf, SHARE_PRESENCE, TALLY } from "./scripts";

export interface RedisNode extends RedisConnection {
  peers: Peers;
  tell(table: string, kind: News["kind"]): void;
}

/** Connects to Redis as one node among others. */
export async function joinPeers(url: string, logger: BaseLogger): Promise<RedisNode> {
  const node = randomUUID();
  const listeners: ((news: News) => void)[] = [];
  const { send, close } = await connect(url, logger, (message) => {
    const [sender, kind, table] = message.split(" ");
    if (sender !== node && table) for (const hear of listeners) hear({ table, kind: kind as News["kind"] });
  });

  function tell(table: string, kind: News["kind"]): void {
    // The next heartbeat makes up for news that is lost.
    send(table, ["PUBLISH", CHANNEL, `${node} ${kind} ${table}`]).catch(() => undefined);
  }

  const peers: Peers = {
    listen: (hear) => void listeners.push(hear),
    async sharePresence(table, here, lifeMs = PRESENCE_LIFE_MS) {
      const key = keyOf(table, "presence");
      const text = here.dm || here.seats.length > 0 || here.spectators > 0 ? JSON.stringify(here) : "";
      const command = ["EVAL", SHARE_PRESENCE, "1", key, node, text, `${lifeMs}`];
      const [changed, ...others] = await send<[number, ...string[]]>(key, command);
      if (changed) tell(table, "presence");
      return others.map((each) => JSON.parse(each) as Presence);
    },
    async tally(name, amount, spanMs) {
      const key = `dweomer:tally:${name}`;
      return Number(await send(key, amount === 0 ? ["GET", key] : ["EVAL", TALLY, "1", key, `${amount}`, `${spanMs}`]));
    },
  };
  return { send, close, tell, peers };
}
