import {
  commandSchema,
  type Draft,
  isRefused,
  type Line,
  type Preview,
  type Refused,
  type View,
  type Viewer,
} from "@dweomer/events";
import type { Ports } from "../log/ports";
import { entryPage, viewAt } from "../reads/history";
import { preview } from "../reads/preview";
import { openSqliteStore } from "../stores/sqlite";
import type { Store } from "../stores/store";
import type { Acknowledgement } from "../table/answers";
import { createLiveTable, type LiveTable } from "../table/live-table";

export const THE_DM: Viewer = { role: "dm" };
export const SPECTATOR: Viewer = { role: "spectator" };

interface TestPorts extends Ports {
  /** Every message, as its bytes would go, by connection. */
  sent: Record<string, string[]>;
  faults: unknown[];
  /** The wall clock. It also seeds the dice, so that one command's rolls do not shift the next one's. */
  timeMs: number;
}

export function testPorts(store: Store = openSqliteStore(":memory:")): TestPorts {
  let made = 0;
  const ports: TestPorts = {
    store,
    sent: {},
    faults: [],
    timeMs: 0,
    now: () => ports.timeMs,
    rollDie: (sides) => ((ports.timeMs * 7_919) % sides) + 1,
    newId: () => `id${++made}`,
    newKey: () => `key${++made}`,
    send(connections, ...message) {
      for (const each of connections) ports.sent[each] = [...(ports.sent[each] ?? []), JSON.stringify(message)];
    },
    dismiss: (connections, why) => ports.send(connections, "dismissed", why),
    yieldThread: async () => undefined,
    report: (error) => ports.faults.push(error),
  };
  return ports;
}

interface Game {
  ports: TestPorts;
  table: LiveTable;
  send(draft: Draft & { id?: string }, sender?: Viewer): Promise<Acknowledgement | Refused>;
  seat(name: string): Promise<Viewer>;
  /** Sends a command that must be accepted, and returns its seq. */
  play(draft: Draft, sender?: Viewer): Promise<number>;
  view(viewer?: Viewer, at?: number): Promise<View | Refused>;
  /** The first page of the log. */
  lines(viewer?: Viewer): Promise<Line[]>;
  preview(draft: Draft, sender?: Viewer): Promise<Preview | Refused>;
}

/** The table "t" as one server sees it, with no transport. It is opened if the store does not have it yet. */
export async function testGame(ports: TestPorts = testPorts()): Promise<Game> {
  const table = createLiveTable(ports, "t");
  if ((await ports.store.head("t")) === 0) await table.open({ name: "The Sunken Tower" });
  const send: Game["send"] = (draft, sender = THE_DM) =>
    table.command(sender, commandSchema.parse({ id: `${++ports.timeMs}`, ...draft }));
  return {
    ports,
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
