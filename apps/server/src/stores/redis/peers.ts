import { randomUUID } from "node:crypto";
import type { Presence } from "@dweomer/events";
import { noPeers, type Peers, PRESENCE_LIFE_MS } from "../peers";
import { StoreUnavailable } from "../store";
import type { NewsChannels } from "./news";
import type { Router } from "./router";
import { keyOf, SHARE_PRESENCE, TALLY } from "./scripts";

export function createRedisPeers({ send }: Router, { subscribe, tell }: NewsChannels): Peers {
  const node = randomUUID();
  const alone = noPeers();
  return {
    subscribe,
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
      const command = amount === 0 ? ["GET", key] : ["EVAL", TALLY, "1", key, `${amount}`, `${spanMs}`];
      try {
        return Number(await send(key, command));
      } catch (error) {
        if (!(error instanceof StoreUnavailable)) throw error;
        // A count may lie with a missing primary. This node then counts alone, so as not to hold up other tables.
        return alone.tally(name, amount, spanMs);
      }
    },
  };
}
