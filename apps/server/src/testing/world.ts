import {
  type Accepted,
  commandSchema,
  type Draft,
  isRefused,
  type Line,
  type Preview,
  type Refused,
  type View,
  type Viewer,
} from "@dweomer/events";
import { openSqliteStore } from "../stores/sqlite";
import type { Store } from "../stores/store";
import { entryPage, viewAt } from "../table/history";
import { createLiveTable, type LiveTable } from "../table/live-table";
import { preview } from "../table/preview";
import type { World } from "../table/world";

export const THE_DM: Viewer = { role: "dm" };
export const SPECTATOR: Viewer = { role: "spectator" };

interface TestWorld extends World {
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
    dismiss: (connections, why) => world.send(connections, "dismissed", why),
    inTime: (work) => work(),
    giveWay: async () => undefined,
    report: (error) => world.faults.push(error),
  };
  return world;
}

interface Game {
  world: TestWorld;
  table: LiveTable;
  send(draft: Draft & { id?: string }, sender?: Viewer): Promise<Accepted | Refused>;
  seat(name: string): Promise<Viewer>;
  /** Sends a command that must be accepted, and returns its seq. */
  play(draft: Draft, sender?: Viewer): Promise<number>;
  view(viewer?: Viewer, at?: number): Promise<View | Refused>;
  /** The first page of the log. */
  lines(viewer?: Viewer): Promise<Line[]>;
  preview(draft: Draft, sender?: Viewer): Promise<Preview | Refused>;
}

/** The table "t" as one server sees it, with no transport. It is opened if the store does not have it yet. */
export async function testGame(world: TestWorld = testWorld()): Promise<Game> {
  const table = createLiveTable(world, "t");
  if ((await world.store.head("t")) === 0) await table.open({ name: "The Sunken Tower" });
  const send: Game["send"] = (draft, sender = THE_DM) =>
    table.command(sender, commandSchema.parse({ id: `${++world.timeMs}`, ...draft }));
  return {
    world,
    table,
    send,
    seat: async (name) => ({ role: "player", seat: orThrow(await table.takeSeat(name)).seat }),
    play: async (draft, sender) => orThrow(await send(draft, sender)).seq,
    view: (viewer = THE_DM, at = undefined) => table.read((head) => viewAt(head, viewer, at)),
    lines: async (viewer = THE_DM) =>
      orThrow(await table.read((head) => entryPage(head, viewer, { after: 0, limit: 500 }))).entries,
    preview: (draft, sender = THE_DM) =>
      table.read((head) => preview(head, sender, commandSchema.parse({ id: "draft", ...draft }))),
  };
}

function orThrow<Answer>(answer: Answer | Refused): Answer {
  if (isRefused(answer)) throw new Error(answer.refusal.message);
  return answer;
}
