import { type Accepted, commandSchema, type Draft, isRefused, type Refused, type Viewer } from "@dweomer/events";
import { openSqliteStore } from "../stores/sqlite";
import type { Store } from "../stores/store";
import { createLiveTable, type LiveTable } from "../table/live-table";
import type { World } from "../table/world";

export const THE_DM: Viewer = { role: "dm" };
export const SPECTATOR: Viewer = { role: "spectator" };

export interface TestWorld extends World {
  /** Every message, as its bytes would go, by connection. */
  sent: Record<string, string[]>;
  faults: unknown[];
  /** The wall clock. It also seeds the dice, so that one command's rolls do not shift the next one's. */
  timeMs: number;
}

export function testWorld(store: Store = openSqliteStore(":memory:")): TestWorld {
  let made = 0;
  const world: TestWorld = {
    store,
    sent: {},
    faults: [],
    timeMs: 0,
    now: () => world.timeMs,
    rollDie: (sides) => ((world.timeMs * 7_919) % sides) + 1,
    newId: () => `id${++made}`,
    newKey: () => `key${++made}`,
    send(connections, ...message) {
      for (const each of connections) world.sent[each] = [...(world.sent[each] ?? []), JSON.stringify(message)];
    },
    report: (error) => world.faults.push(error),
  };
  return world;
}

export interface Game {
  world: TestWorld;
  table: LiveTable;
  send(draft: Draft & { id?: string }, sender?: Viewer): Promise<Accepted | Refused>;
  seat(name: string): Promise<Viewer>;
}

/** The table "t" as one server sees it, with no transport. It is opened if the store does not have it yet. */
export async function testGame(world: TestWorld = testWorld()): Promise<Game> {
  const table = createLiveTable(world, "t");
  if ((await world.store.head("t")) === 0) await table.open({ name: "The Sunken Tower" });
  return {
    world,
    table,
    send: (draft, sender = THE_DM) => table.command(sender, commandSchema.parse({ id: `${++world.timeMs}`, ...draft })),
    async seat(name) {
      const taken = await table.takeSeat(name);
      if (isRefused(taken)) throw new Error(taken.refusal.message);
      return { role: "player", seat: taken.seat };
    },
  };
}
